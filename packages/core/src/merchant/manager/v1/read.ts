import { isRefusal } from '../../../errors/outage'
import type { Module } from '../../../http/module'
import type { Filter, Query } from '../../../query/types'
import { walk } from '../../../query/walk'
import { inventory } from '../../../stores/inventory'
import { productReads } from '../../../stores/product-reads'
import type { InventoryItem } from '../../../stores/types/inventory'
import type { Product } from '../../../stores/types/product'
import { chunks, collect } from '../batches'
import { countCombinations } from '../state'

export interface V1Reads {
  /** Oldest first, with hidden products, variants and costs. */
  products(filter?: Filter): Promise<Product[]>
  currency(): Promise<string | undefined>
  productsWithIds(ids: string[]): Promise<Product[]>
  inventoryItems(filter?: Filter): Promise<InventoryItem[]>
  inventoryOf(productIds: string[]): Promise<InventoryItem[]>
  hasPlans(productId: string): Promise<boolean>
  /** Reads the product's variants apart where an answer holds only some of them. */
  withAllVariants(product: Product): Promise<Product>
}

export function hasManagedVariants({ manageVariants, productOptions }: Product): boolean {
  return !!manageVariants && !!productOptions?.length
}

export const v1Reads: Module<V1Reads> = (context) => {
  const { service, signal } = context

  /** Pages by `numericId`, since offsets end near 10,000. */
  function readAll<Item extends { numericId?: string }>(
    filter: Filter,
    readPage: (query: Query) => Promise<[items?: Item[], total?: number]>,
  ): Promise<Item[]> {
    const fetch = async (query: Query): Promise<[Item[] | undefined, { total?: number }]> => {
      const [items, total] = await readPage(query)
      return [items, { total }]
    }
    return collect(
      walk<Item>({ fetch, key: 'numericId', signal }, { filter, sort: [], position: 0 }),
    )
  }

  // Of the two product queries, only this older one is documented to give hidden products and
  // costs. Missing a hidden product would create it a second time.
  async function readProducts({ filter, paging }: Query): Promise<[Product[]?, number?]> {
    const query = { filter: JSON.stringify(filter), sort: '[{"numericId":"asc"}]', paging }
    const answer: { products?: Product[]; totalResults?: number } = await service(
      'storesReader',
    ).read('/v1/products/query', {
      body: {
        query,
        includeHiddenProducts: true,
        includeVariants: true,
        includeMerchantSpecificData: true,
      },
    })
    const products: Product[] = []
    for (const product of answer.products ?? []) products.push(await withAllVariants(product))
    return [products, answer.totalResults]
  }

  async function withAllVariants(product: Product): Promise<Product> {
    const expected = hasManagedVariants(product)
      ? countCombinations(product.productOptions ?? [])
      : 0
    if ((product.variants?.length ?? 0) >= expected) return product
    const options = { includeMerchantSpecificData: true, paging: { limit: 100 } }
    return {
      ...product,
      variants: await collect(productReads(context).queryProductVariants(product.id, options)),
    }
  }

  async function readByIds<Item>(
    read: (filter: Filter) => Promise<Item[]>,
    field: string,
    ids: string[],
  ): Promise<Item[]> {
    const items: Item[] = []
    for (const some of chunks(ids, 100))
      items.push(...(await read({ [field]: { $hasSome: some } })))
    return items
  }

  const reads: V1Reads = {
    products: (filter = {}) => readAll(filter, readProducts),
    productsWithIds: (ids) => readByIds(reads.products, 'id', ids),
    inventoryOf: (ids) => readByIds(reads.inventoryItems, 'productId', ids),
    async hasPlans(id) {
      try {
        const answer: { subscriptionOptions?: unknown[] } = await service(
          'subscriptionOptions',
        ).get('/v1/subscription-options/byProduct/{id}', { params: { id } })
        return !!answer.subscriptionOptions?.length
      } catch (error) {
        // Wix has deprecated this call, and an export must outlive it.
        if (isRefusal(error)) return false
        throw error
      }
    },
    currency: async () =>
      (await readProducts({ filter: {}, paging: { limit: 1 } }))[0]?.[0]?.priceData?.currency,
    inventoryItems: (filter = {}) =>
      readAll(filter, async (query) => {
        const answer = await inventory(context).queryInventory({ query })
        return [answer.inventoryItems, answer.totalResults]
      }),
    withAllVariants,
  }
  return reads
}
