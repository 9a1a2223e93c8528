import { useCart, useCheckout } from '@handcart/react'

export function Cart({ item }) {
  const { add, count } = useCart()
  const { checkout } = useCheckout()
  return (
    <>
      {item && (
        <button type="button" onClick={() => add(item)}>
          Add
        </button>
      )}
      {count > 0 && (
        <button type="button" onClick={() => checkout()}>
          Check out
        </button>
      )}
    </>
  )
}
