import type { AnyClient } from '../../../client/types'
import { categoriesAdmin } from '../../categories-admin'
import { customizationsV3 } from '../../customizations-v3'
import { productsV3Admin } from '../../products-v3-admin'
import { chunks, collect } from '../batches'
import { createDirectory } from '../categories'
import { byChoices, choicesKey, type ProductState, type VariantState } from '../state'
import { idOf, type Store, type Stored } from '../store'
import { createFit } from './fit'
import { readWires } from './read'
import { planSale } from './sale'
import { createStockReader, findStock, toLevel, type V3Slot, writeStock } from './stock'
import { toStored, type V3Wire } from './to-stored'
import { writeMainCategories, writeProducts } from './write'

export function openV3Store(client: AnyClient): Store<V3Wire, V3Slot> {
  const categories = client.use(categoriesAdmin)
  const readStock = createStockReader(client)
  /** The variants that this run has tried to create, by handle. */
  const created = new Map<string, VariantState[]>()
  let fit = createFit([])
  let builtInId: string | undefined

  /** A variant can be created while its stock fails, and must not stay sold out for that. */
  function withOwedStock(wanted: ProductState, stored?: Stored<V3Wire>): ProductState {
    const earlier = byChoices(created.get(wanted.handle))
    const variants = wanted.variants.map((variant) => {
      const owed = stored?.wire.items.has(variant.id)
        ? undefined
        : earlier.get(choicesKey(variant.choices))
      return owed ? { ...variant, stock: owed.stock } : variant
    })
    if (!earlier.size)
      created.set(
        wanted.handle,
        variants.filter(({ id }) => !id),
      )
    return { ...wanted, variants }
  }

  return {
    hasEveryCombination: false,
    async readCurrency() {
      const query = client.use(productsV3Admin).queryProducts({ fields: ['CURRENCY'] })
      return (await query.limit(1).find()).items[0]?.currency
    },
    async readCategories() {
      builtInId ??= (await client.use(productsV3Admin).getAllProductsCategory()).categoryId
      const all = await collect(
        categories.queryCategories({ returnNonVisibleCategories: true }).limit(1000),
      )
      const entries = all.map(({ id, name = '', slug, parentCategory }) => ({
        id,
        name,
        slug,
        parentId: parentCategory?.id,
      }))
      return createDirectory(entries, builtInId)
    },
    async *read(directory, handles) {
      for await (const wire of readWires(client, readStock, handles))
        yield toStored(wire, directory)
    },
    async prepareFit() {
      fit = createFit(await collect(client.use(customizationsV3).queryCustomizations()))
    },
    fit: (wanted, stored, warn) => fit(withOwedStock(wanted, stored), stored?.state, warn),
    write: (plans, round) => writeProducts(client, plans, round),
    createCategory: ({ name, slug }) => categories.createCategory({ name, slug, visible: true }),
    async writeMembers(action, id, plans, round) {
      const [send, size] =
        action === 'add'
          ? [categories.bulkAddItemsToCategory, 1000]
          : [categories.bulkRemoveItemsFromCategory, 100]
      for (const batch of chunks(plans, size)) {
        await round.sendBulk(
          batch,
          ({ handle }) => handle,
          (some) =>
            send(
              id,
              some.map((plan) => ({ catalogItemId: idOf(plan) })),
            ),
        )
      }
    },
    writeMainCategories: (plans, round) => writeMainCategories(client, plans, round),
    findStock: (skus) => findStock(client, readStock, skus),
    planStock: (updates) => ({
      warnings: [],
      async write(round) {
        for (const batch of chunks(updates, 1000)) {
          await writeStock(
            client,
            batch.map(({ slot, stock }) => ({ ...slot, key: slot.sku, level: toLevel(stock) })),
            round,
          )
          round.done(batch.map(({ slot }) => slot.sku))
        }
      },
    }),
    planSale,
  }
}
