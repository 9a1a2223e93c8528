import type { ProductDraft } from '@handcart/core/merchant'
import type { Store } from './store'

// The manager knows products by handle. The ids that this script prints come from Wix's
// own queries, which differ between the versions.

export interface Row {
  id: string
  name?: string
  slug?: string
  price?: string
  stock?: string
  /** On V1, where the product's discount is a percentage. */
  percentOff?: number
}

export async function listCollections({
  client,
  version,
}: Store): Promise<{ id: string; name?: string; slug?: string }[]> {
  const query =
    version === 'v3' ? client.categories.queryCategories() : client.collections.queryCollections()
  const all = []
  for await (const collection of query) all.push(collection)
  return all
}

/** The id of a V1 collection or a V3 category. */
export async function findCollectionId(store: Store, slug: string): Promise<string> {
  const all = await listCollections(store)
  const found = all.find((collection) => collection.slug === slug)
  if (found) return found.id
  const known = all.slice(0, 50).map((collection) => collection.slug)
  throw new Error(
    `No collection has the slug "${slug}". Slugs in this store include: ${known.join(', ')}`,
  )
}

/** Every product, or those of one collection. */
export async function* rowsOf(
  { client, version }: Store,
  collectionId?: string,
): AsyncGenerator<Row> {
  if (version === 'v1') {
    const all = client.products.queryProducts()
    for await (const product of collectionId ? all.hasSome('collectionIds', [collectionId]) : all) {
      const { id, name, slug, priceData, stock, discount } = product
      const percentOff = discount?.type === 'PERCENT' ? discount.value : undefined
      yield {
        id,
        name,
        slug,
        price: priceData?.formatted?.discountedPrice,
        stock: stock?.inventoryStatus,
        percentOff,
      }
    }
    return
  }
  const options = { fields: ['CURRENCY'] } as const
  // On V3, only a search can filter by category.
  const filter = { 'allCategoriesInfo.categories': { $matchItems: [{ id: collectionId }] } }
  const products = collectionId
    ? client.productsV3.searchProducts({ filter }, options)
    : client.productsV3.queryProducts(options)
  for await (const { id, name, slug, actualPriceRange, inventory } of products) {
    yield {
      id,
      name,
      slug,
      price: actualPriceRange?.minValue?.formattedAmount,
      stock: inventory?.availabilityStatus,
    }
  }
}

export type Member = Row & { draft: ProductDraft }

/** The products of a collection, each with its draft. */
export async function membersOf(store: Store, collectionId: string): Promise<Member[]> {
  const rows = new Map<string | undefined, Row>()
  for await (const row of rowsOf(store, collectionId)) rows.set(row.slug, row)
  const members: Member[] = []
  for await (const draft of store.manager.export({ signal: store.signal })) {
    const row = rows.get(draft.slug)
    if (row) members.push({ ...row, draft })
  }
  return members
}
