import type { AnyClient } from '../../../client/types'
import { currencyDigits } from '../../../money/currency'
import { ALL_PRODUCTS_ID } from '../../../stores/app-id'
import { collections } from '../../../stores/collections'
import { inventory } from '../../../stores/inventory'
import { productWrites } from '../../../stores/product-writes'
import { chunks, collect, groupBy, inParallel } from '../batches'
import { type CategoryDirectory, createDirectory } from '../categories'
import type { Stock } from '../state'
import { idOf, type StockSlot, type StockWrite, type Store, type Stored } from '../store'
import type { ProductWarning } from '../types'
import { planSale } from './discounts'
import { fit, type Surroundings } from './fit'
import { byHandle, exportHandle } from './handles'
import { v1Reads } from './read'
import { fitStock, toInventoryInput } from './stock'
import { toStored, type V1Wire } from './to-stored'
import { writeProducts } from './write'

interface Slot extends StockSlot {
  stored: Stored<V1Wire>
  variantId?: string
}

export function openV1Store(client: AnyClient): Store<V1Wire, Slot> {
  const reads = client.use(v1Reads)
  const writes = client.use(productWrites)
  let surroundings: Surroundings = { digits: currencyDigits(), slugs: new Set() }

  /** V1 cannot filter by handle, so every read is of the whole catalog. */
  async function* read(
    directory: CategoryDirectory,
    handles?: string[],
  ): AsyncGenerator<Stored<V1Wire>> {
    const products = await reads.products()
    const items = new Map((await reads.inventoryItems()).map((item) => [item.productId, item]))
    surroundings = {
      digits: currencyDigits(products[0]?.priceData?.currency),
      slugs: new Set(products.map(({ slug }) => slug)),
    }
    const named = byHandle(products)
    const exported = new Map(products.map((product) => [exportHandle(product), product]))
    for (const handle of handles ?? named.keys()) {
      const product = named.get(handle) ?? exported.get(handle)
      if (product) yield toStored(handle, { product, inventory: items.get(product.id) }, directory)
    }
  }

  function planStock(updates: { slot: Slot; stock: Stock }[]): StockWrite {
    const warnings = new Map<string, ProductWarning>()
    const planned = [...groupBy(updates, ({ slot }) => slot.stored)].map(([stored, own]) => {
      const { handle, variants } = stored.state
      const levels = new Map(own.map(({ slot, stock }) => [slot.variantId, stock]))
      const wanted = variants.map((variant) => ({
        ...variant,
        stock: levels.get(variant.id) ?? variant.stock,
      }))
      const fitted = fitStock(wanted, (field, message) =>
        warnings.set(handle, { handle, field, message }),
      )
      return {
        id: stored.id,
        skus: own.map(({ slot }) => slot.sku),
        input: toInventoryInput(fitted, stored.wire.inventory),
      }
    })
    return {
      warnings: [...warnings.values()],
      write: (round) =>
        inParallel(planned, async ({ id, skus, input }) => {
          if (input)
            await round.send(skus, () => client.use(inventory).updateInventoryVariants(id, input))
          round.done(skus)
        }),
    }
  }

  return {
    hasEveryCombination: true,
    readCurrency: reads.currency,
    async readCategories() {
      const all = await collect(client.use(collections).queryCollections())
      return createDirectory(
        all.map(({ id, name = '', slug }) => ({ id, name, slug })),
        ALL_PRODUCTS_ID,
      )
    },
    read,
    fit: (wanted, stored, warn) => fit(wanted, stored, surroundings, warn),
    write: (plans, round) => writeProducts(client, plans, surroundings.digits, round),
    createCategory: ({ name, slug }) => writes.createCollection({ name, slug }),
    async writeMembers(action, id, plans, round) {
      const send =
        action === 'add' ? writes.addProductsToCollection : writes.removeProductsFromCollection
      for (const batch of chunks(plans, 1000)) {
        await round.send(
          batch.map(({ handle }) => handle),
          () => send(id, batch.map(idOf)),
        )
      }
    },
    async findStock() {
      // The variants of a product that a sync left unfinished get their stock from that sync.
      const products = await collect(read(createDirectory([])))
      return products.flatMap((stored) =>
        stored.state.variants.flatMap(({ id, sku, stock }) =>
          id && sku ? [{ sku, stock, stored, variantId: id }] : [],
        ),
      )
    },
    planStock,
    planSale,
  }
}
