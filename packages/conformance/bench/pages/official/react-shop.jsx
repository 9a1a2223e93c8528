import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query'
import { createRoot } from 'react-dom/client'
import { getReference, listNames } from './catalog-calls.js'
import { Cart } from './react-buttons.jsx'

const { slug } = window.store

function Shop() {
  const names = useQuery({ queryKey: ['names'], queryFn: listNames }).data
  const reference = useQuery({ queryKey: [slug], queryFn: () => getReference(slug) }).data
  if (!names || !reference) return null
  return (
    <>
      {names}
      <Cart reference={reference} />
    </>
  )
}

createRoot(document.body).render(
  <QueryClientProvider client={new QueryClient()}>
    <Shop />
  </QueryClientProvider>,
)
