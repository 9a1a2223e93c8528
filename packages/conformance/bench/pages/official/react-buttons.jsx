import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { add, checkOut, client } from './cart-calls.js'

export function Cart({ reference }) {
  const queries = useQueryClient()
  const { data: cart } = useQuery({
    queryKey: ['cart'],
    queryFn: async () => (await client.currentCartV2.getCurrentCart()).cart,
    retry: false,
  })
  const adding = useMutation({
    mutationFn: add,
    onMutate: () => queries.cancelQueries({ queryKey: ['cart'] }),
    onSuccess: (added) => queries.setQueryData(['cart'], added),
  })
  return (
    <>
      <button type="button" onClick={() => adding.mutate(reference)}>
        Add
      </button>
      {cart && (
        <button type="button" onClick={() => checkOut(cart)}>
          Check out
        </button>
      )}
    </>
  )
}
