import { createCatalog } from '@handcart/core/storefront'
import { client } from '../../../store.js'

// Each page is made at its first visit, where Next 14 caches every fetch that it may.
export const generateStaticParams = () => []

export default async function Product({ params }) {
  const product = await createCatalog(client).getProduct({ slug: (await params).slug })
  return <h1>{`${product.name} at ${Number(product.price.amount)}`}</h1>
}
