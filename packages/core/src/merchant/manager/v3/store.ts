import type { AnyClient } from '../../../client/types'
import type { ProductV3 } from '../../../stores/types/product-v3'
import type { InventoryItemV3 } from '../../../webhooks/types/catalog-v3'
import { categoriesAdmin } from '../../categories-admin'
import { customizationsV3 } from '../../customizations-v3'
import { productsV3Admin } from '../../products-v3-admin'
import { chunks, chunksOf, collect, groupBy } from '../batches'
import { type Found, idOf, type Store } from '../store'
import { featuresOf } from './features'
import { createFit } from './fit'
import { type Answers, complete, PAGE, readProducts, readProductsBy } from './read'
import { laySales, liftSale } from './sale'
import { createStockReader, findSkus, readSlots, writeItems } from './stock'
import { toStored, type V3Wire } from './to-stored'
import { createWriter } from './write'

function byAge(a: ProductV3, b: ProductV3): number {
  return `${a.createdDate}${a.id}` < `${b.createdDate}${b.id}` ? -1 : 1
}

export function openV3Store(client: AnyClient): Store<V3Wire, InventoryItemV3> {
  const products = client.use(productsV3Admin)
  const categories = client.use(categoriesAdmin)
  const readStock = createStockReader(client)
  const answers: Answers = new Map()
  /** The products that this run has created, by handle. */
  const created = new Map<string, string>()
  const writer = createWriter(client, answers, created)
  let fit = createFit([])
  let builtInId: string | undefined

  const find: Store<V3Wire>['find'] = async (directory, planned, { withStock }) => {
    const ids = planned.flatMap(({ id }) => id ?? [])
    const handles = planned.filter(({ id }) => !id).map(({ handle }) => handle)
    const byId = groupBy(await collect(readProductsBy(client, 'id', ids)), ({ id }) => id)
    const byHandle = groupBy(
      await collect(readProductsBy(client, 'handle', handles)),
      ({ handle }) => handle,
    )
    const found = new Map<string, Found<V3Wire>>()
    const current = new Map<ProductV3, string>()
    for (const { handle, id } of planned) {
      // Nothing says that Wix refuses a handle that is taken, so the oldest product has it.
      const [product] = (id ? byId.get(id) : byHandle.get(handle)?.sort(byAge)) ?? []
      const ownId = created.get(handle)
      const isBehind = product
        ? Number(product.revision) < Number(answers.get(product.id)?.revision)
        : !!ownId
      const isForeign = !!product && !!ownId && product.id !== ownId
      found.set(handle, { isBehind, isForeign, duplicateIds: isForeign ? [ownId] : [] })
      if (isForeign) created.delete(handle)
      if (product && !isBehind) current.set(product, handle)
    }
    for (const page of chunks([...current], PAGE)) {
      const wires = await complete(
        client,
        page.map(([product]) => product),
        answers,
        withStock ? readStock : undefined,
      )
      for (const [index, [, handle]] of page.entries()) {
        found.set(handle, {
          ...found.get(handle),
          stored: toStored(wires[index] as V3Wire, directory),
        })
      }
    }
    return found
  }

  return {
    version: 'v3',
    async readCurrency() {
      return (
        await products
          .queryProducts({ fields: ['CURRENCY'] })
          .limit(1)
          .find()
      ).items[0]?.currency
    },
    async readCategories() {
      builtInId ??= (await products.getAllProductsCategory()).categoryId
      const all = await collect(
        categories.queryCategories({ returnNonVisibleCategories: true }).limit(1000),
      )
      const entries = all.map(({ id, name = '', slug, visible = true, parentCategory }) => ({
        id,
        name,
        slug,
        visible,
        parentId: parentCategory?.id || undefined,
      }))
      return { entries, builtInId }
    },
    async *read(directory, { handles, withStock }) {
      for await (const page of chunksOf(readProducts(client, handles), PAGE)) {
        for (const wire of await complete(client, page, answers, withStock ? readStock : undefined))
          yield toStored(wire, directory)
      }
    },
    readFeatures: async (stored) => featuresOf(stored),
    async prepareFit() {
      fit = createFit(await collect(client.use(customizationsV3).queryCustomizations()))
    },
    fit: (wanted, stored, warn) => fit(wanted, stored?.state, warn),
    fitStock: (stock) => stock,
    liftSale,
    laySales,
    find,
    write: writer.writeProducts,
    deleteProduct: products.deleteProduct,
    createCategory: ({ name, slug, visible, parent }) =>
      categories.createCategory({
        name,
        slug,
        visible,
        parentCategory: parent && { id: parent.id },
      }),
    deleteCategory: (id) => categories.deleteCategory(id),
    async writeMembers(action, id, writes, round) {
      const [send, size, alreadyDone] =
        action === 'add'
          ? [categories.bulkAddItemsToCategory, 1000, 'ALREADY_EXISTS']
          : [categories.bulkRemoveItemsFromCategory, 100, 'ITEM_NOT_IN_CATEGORY']
      for (const batch of chunks(writes, size)) {
        await round.sendBulk(
          batch,
          ({ handle }) => handle,
          (some) =>
            send(
              id,
              some.map((write) => ({ catalogItemId: idOf(write) })),
            ),
          alreadyDone,
        )
      }
    },
    writeMainCategories: writer.writeMainCategories,
    findSkus: (skus) => findSkus(client, readStock, skus),
    readStock: (variants) => readSlots(readStock, variants),
    async readAvailability({ productId, variantId }) {
      const { variantsInfo } = await products.getProduct(productId)
      const variant = variantsInfo?.variants?.find(({ id }) => id === variantId)
      return variant && !!variant.inventoryStatus?.inStock
    },
    fitStockWrites: (writes) => writes,
    async writeStock(writes, round) {
      await writeItems(
        client,
        writes.map(({ sku, slot, stock }) => ({ ...slot, key: sku, stock })),
        round,
      )
      round.done(writes.map(({ sku }) => sku))
    },
  }
}
