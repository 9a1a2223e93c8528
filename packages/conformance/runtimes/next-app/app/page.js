import { createCatalog } from '@handcart/core/storefront'
import { client } from '../store.js'

// The build fails if anything here needs a request.
export const dynamic = 'error'

export default async function Home() {
  const { items } = await createCatalog(client).listProducts()
  return <p>{items.map(({ name }) => name).join(', ')}</p>
}
