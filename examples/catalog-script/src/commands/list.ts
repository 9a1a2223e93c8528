import type { ProductSearch, ProductV3 } from '@handcart/core/stores'
import { count, note, print } from '../output'
import { findCollectionId, type MerchantClient, type Store } from '../store'

type Row = [id: string, name?: string, price?: string, stock?: string]

const V3_OPTIONS = { fields: ['CURRENCY'] } as const

async function* rowsV1(client: MerchantClient, collectionId?: string): AsyncGenerator<Row> {
  const all = client.products.queryProducts()
  for await (const product of collectionId ? all.hasSome('collectionIds', [collectionId]) : all) {
    const { id, name, priceData, stock } = product
    yield [id, name, priceData?.formatted?.discountedPrice, stock?.inventoryStatus]
  }
}

/** On V3, only a search can filter by category. */
async function* searchCategory(client: MerchantClient, id: string): AsyncGenerator<ProductV3> {
  let search: ProductSearch = {
    filter: { 'allCategoriesInfo.categories': { $matchItems: [{ id }] } },
    cursorPaging: { limit: 100 },
  }
  for (;;) {
    const { products = [], pagingMetadata } = await client.productsV3.searchProducts(
      search,
      V3_OPTIONS,
    )
    yield* products
    const cursor = pagingMetadata?.cursors?.next
    if (!cursor) return
    search = { cursorPaging: { cursor, limit: 100 } }
  }
}

async function* rowsV3(client: MerchantClient, categoryId?: string): AsyncGenerator<Row> {
  const products = categoryId
    ? searchCategory(client, categoryId)
    : client.productsV3.queryProducts(V3_OPTIONS)
  for await (const { id, name, actualPriceRange, inventory } of products) {
    yield [id, name, actualPriceRange?.minValue?.formattedAmount, inventory?.availabilityStatus]
  }
}

/** Prints each product as it arrives, so that a catalog of any size fits in memory. */
export async function list(store: Store, slug?: string): Promise<void> {
  const collectionId = slug === undefined ? undefined : await findCollectionId(store, slug)
  const rows = store.version === 'V3' ? rowsV3 : rowsV1
  let listed = 0
  for await (const row of rows(store.client, collectionId)) {
    print(...row)
    listed++
  }
  note(`Listed ${count(listed, 'product')}.`)
}
