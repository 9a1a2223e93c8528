import { taggedCatalog } from '../../store.js'

// A list by price comes from the catalog's own memory, which lies in front of Next's cache.
export default async function Sorted({ searchParams }) {
  const { search } = await searchParams
  const [product] = (await taggedCatalog.listProducts({ search, sort: 'price-asc' })).items
  return <h1>{`${product.name} at ${Number(product.price.amount)}`}</h1>
}
