import type { AnyClient } from '../../../client/types'
import { ALL_PRODUCTS_ID } from '../../../stores/app-id'
import { collections } from '../../../stores/collections'
import { productWrites } from '../../../stores/product-writes'
import type { InventoryItem } from '../../../stores/types/inventory'
import type { Product } from '../../../stores/types/product'
import { chunks, collect } from '../batches'
import { createDirectory } from '../categories'
import { readNote } from '../note'
import { type Found, idOf, type Store } from '../store'
import { followArrivals } from './arrivals'
import { laySales, liftSale } from './discounts'
import { readFeatures } from './features'
import { fit, type Surroundings } from './fit'
import { byHandle, createLookalikeCheck, exportHandle } from './handles'
import { v1Reads } from './read'
import { fitStock, fitStockWrites, slotsOf, writeStock } from './stock'
import { isTorn, toStored, type V1Wire } from './to-stored'
import { createWriter } from './write'

type V1Store = Store<V1Wire, InventoryItem>

function byProductId(items: InventoryItem[]): Map<string | undefined, InventoryItem> {
  return new Map(items.map((item) => [item.productId, item]))
}

export function openV1Store(client: AnyClient): V1Store {
  const reads = client.use(v1Reads)
  const writes = client.use(productWrites)
  const arrivals = followArrivals(reads)
  const run = crypto.randomUUID().slice(0, 8)
  /** The products that this run has created, by handle. */
  const created = new Map<string, string>()
  const updatedAt = new Map<string, string | undefined>()
  const deleted = new Set<string>()
  let named = new Map<string, Product>()
  let surroundings: Surroundings = { digits: 2, slugs: new Set(), refuseLookalike() {} }

  /** V1 cannot filter by handle, so this reads the whole catalog. */
  const read: V1Store['read'] = async function* (directory, { handles, withStock }) {
    const products = await reads.products()
    const items = byProductId(withStock ? await reads.inventoryItems() : [])
    arrivals.start(products)
    named = byHandle(products)
    const exported = new Map(products.map((product) => [exportHandle(product), product]))
    for (const handle of handles ?? named.keys()) {
      const product = named.get(handle) ?? exported.get(handle)
      if (product) yield toStored(handle, { product, inventory: items.get(product.id) }, directory)
    }
  }

  const find: V1Store['find'] = async (directory, planned, { withStock, round }) => {
    if (planned.some(({ id }) => !id)) await arrivals.update(round.waitedMs)
    const idsOf = ({ handle, id }: (typeof planned)[number]): string[] =>
      id ? [id] : arrivals.idsOf(handle).filter((each) => !deleted.has(each))
    const products = await reads.productsWithIds(planned.flatMap(idsOf))
    const items = byProductId(
      withStock ? await reads.inventoryOf(products.map(({ id }) => id)) : [],
    )
    const found = new Map<string, Found<V1Wire>>()
    for (const each of planned) {
      const { handle } = each
      const ids = idsOf(each)
      // The oldest has the handle. Any later one that this run made is to go.
      const [product, ...later] = products
        .filter(({ id }) => ids.includes(id))
        .sort((a, b) => Number(a.numericId) - Number(b.numericId))
      const ownId = deleted.has(created.get(handle) ?? '') ? undefined : created.get(handle)
      const isOwn = ({ id, seoData }: Product): boolean =>
        id === ownId || readNote(seoData).run === run
      const duplicateIds = new Set([
        ...later.filter(isOwn).map(({ id }) => id),
        ...(ownId ? [ownId] : []),
      ])
      duplicateIds.delete(product?.id ?? '')
      found.set(
        handle,
        product
          ? {
              stored: toStored(handle, { product, inventory: items.get(product.id) }, directory),
              // An older read may show the same change by another run, and hide what the two did together.
              isBehind:
                Date.parse(`${product.lastUpdated}`) < Date.parse(`${updatedAt.get(product.id)}`) ||
                isTorn({ product, inventory: items.get(product.id) }),
              isForeign: !each.id && !isOwn(product),
              duplicateIds: [...duplicateIds],
            }
          : { isBehind: !!ownId },
      )
    }
    return found
  }

  return {
    version: 'v1',
    readCurrency: reads.currency,
    async readCategories() {
      const all = await collect(client.use(collections).queryCollections())
      const entries = all.map(({ id, name = '', slug, visible = true }) => ({
        id,
        name,
        slug,
        visible,
      }))
      return { entries, builtInId: ALL_PRODUCTS_ID }
    },
    read,
    readFeatures: (stored) => readFeatures(reads, stored),
    async prepareFit(handles, digits) {
      const slugs = new Set([...named.values()].map(({ slug }) => slug))
      surroundings = { digits, slugs, refuseLookalike: createLookalikeCheck(named, handles) }
    },
    fit: (wanted, stored, warn) => fit(wanted, stored, surroundings, warn),
    fitStock,
    liftSale,
    laySales,
    find,
    write: createWriter(client, run, created, updatedAt),
    async deleteProduct(id) {
      deleted.add(id)
      await writes.deleteProduct(id)
    },
    createCategory: ({ name, slug, visible }) => writes.createCollection({ name, slug, visible }),
    deleteCategory: writes.deleteCollection,
    async writeMembers(action, id, members, round) {
      const send =
        action === 'add' ? writes.addProductsToCollection : writes.removeProductsFromCollection
      for (const batch of chunks(members, 1000)) {
        await round.send(
          batch.map(({ handle }) => handle),
          () => send(id, batch.map(idOf)),
        )
      }
    },
    async findSkus() {
      const products = await collect(
        read(createDirectory([], undefined, false), { withStock: true }),
      )
      // A variant without an id is one that an unfinished sync is yet to give its stock.
      return products.flatMap(
        ({ id: productId, state: { handle, variants }, wire: { inventory: item } }) =>
          variants.flatMap(({ id, sku, stock }) =>
            id && sku ? [{ sku, handle, stock, productId, variantId: id, item }] : [],
          ),
      )
    },
    readStock: async (variants) =>
      (await reads.inventoryOf([...new Set(variants.map(({ productId }) => productId))])).flatMap(
        slotsOf,
      ),
    async readAvailability({ productId, variantId }) {
      const [product] = await reads.productsWithIds([productId])
      return product?.variants?.find(({ id }) => id === variantId)?.stock?.inStock
    },
    fitStockWrites,
    writeStock: (counts, round) => writeStock(client, counts, round),
  }
}
