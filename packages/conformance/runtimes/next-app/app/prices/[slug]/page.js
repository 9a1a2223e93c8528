import { createCatalog } from '@handcart/core/storefront'
import { client } from '../../../store.js'

// Rendered for each request, from Next's cache of responses.
export default async function Price({ params }) {
  const product = await createCatalog(client).getProduct({ slug: (await params).slug })
  return <h1>{product ? `${product.name} at ${Number(product.price.amount)}` : 'Gone'}</h1>
}
