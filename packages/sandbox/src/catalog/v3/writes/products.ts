import { Hono } from 'hono'
import { type Input, optionalBoolean, readStrings, requireObject } from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, endpointsOf } from '../../access'
import { type BulkResult, bulkAnswer, runBulk } from '../../bulk'
import type { Product } from '../../model'
import { quirk } from '../../quirks'
import type { CatalogState } from '../../state'
import { readProjection } from '../fields'
import { checkRevision, hasRepeats, readEach, readTarget, type Target } from '../input'
import { productView } from '../product-view'
import { BULK } from '../shared/routes'
import { type ProductInput, readNewProduct, readProduct } from './product-input'
import { createProduct, deleteProduct, productWithId, updateProduct } from './save'
import { saveInventory } from './stock'

/** A product to create or, with a target, to update. */
interface Entry {
  input: ProductInput
  target?: Target
}

/**
 * What one bulk call may hold over all of its products. Guess: the codes for too many modifiers or
 * info sections in one bulk call are made up.
 */
const TOTALS = [
  ['variants', 1000, 'TOO_MANY_VARIANTS'],
  ['options', 100, 'TOO_MANY_OPTIONS_IN_REQUEST'],
  ['modifiers', 100, 'TOO_MANY_MODIFIERS_IN_REQUEST'],
  ['infoSections', 100, 'TOO_MANY_INFO_SECTIONS_IN_REQUEST'],
] as const

function checkBulk(entries: Entry[]): void {
  for (const [key, max, code] of TOTALS) {
    const total = entries.reduce((sum, { input }) => sum + (input[key]?.length ?? 0), 0)
    if (total > max)
      throw applicationError(
        400,
        code,
        `The request has ${total} ${key} in all, and may have ${max}.`,
      )
  }
  if (hasRepeats(entries.flatMap(({ target }) => target?.id ?? []))) {
    throw applicationError(
      400,
      'DUPLICATE_PRODUCT_IDS_REQUEST',
      'The request names a product twice.',
    )
  }
}

/** The routes that create and update, in their plain form or in the one with inventory. */
function saveRoutes(state: CatalogState, path: string, withInventory: boolean): Hono {
  const { write } = endpointsOf(state, 'v3')

  const readNew = (product: Input, at: string): Entry => ({
    input: readNewProduct(product, at, withInventory),
  })

  function readUpdate(value: unknown, at: string, id?: string): Entry {
    const product = requireObject(value, at)
    return { target: readTarget(product, at, id), input: readProduct(product, at, withInventory) }
  }

  function save(
    call: Call,
    { input, target }: Entry,
    inventory: BulkResult[],
    isBulk = false,
  ): Product {
    const product = target
      ? productWithId(state, target.id)
      : createProduct(state, call.caller, input)
    if (target) {
      checkRevision(product, target.revision)
      updateProduct(state, call.caller, product, input)
    }
    const isSkipped =
      isBulk &&
      !target &&
      product.options.length === 0 &&
      quirk(state.context.settings, 'bulkCreateSkipsStock')
    if (!isSkipped) saveInventory(state, call, product, input.variants ?? [], inventory)
    return product
  }

  const one = (read: (call: Call) => Entry): ReturnType<typeof write> =>
    write((call) => {
      const show = readProjection(state, call)
      const inventory: BulkResult[] = []
      const product = productView(show, save(call, read(call), inventory))
      return { product, inventoryResults: withInventory ? bulkAnswer(inventory) : undefined }
    })

  // Guess: one malformed entry fails a whole bulk call, before anything is written.
  const many = (read: (entry: Input, at: string) => Entry): ReturnType<typeof write> =>
    write((call) => {
      const show = readProjection(state, call)
      const withEntity = optionalBoolean(call.input.returnEntity, 'returnEntity')
      const entries = readEach(call.input.products, 'products', BULK, read)
      checkBulk(entries)
      const inventory: BulkResult[] = []
      const productResults = runBulk(
        entries,
        ({ target }) => ({ id: target?.id }),
        (entry) => {
          const product = save(call, entry, inventory, true)
          return { id: product.id, item: withEntity ? productView(show, product) : undefined }
        },
      )
      return withInventory
        ? { productResults, inventoryResults: bulkAnswer(inventory) }
        : productResults
    })

  return new Hono()
    .post(
      `/${path}`,
      one(({ input }) => readNew(requireObject(input.product, 'product'), 'product')),
    )
    .patch(
      `/${path}/:id`,
      one(({ input, param }) => readUpdate(input.product, 'product', param('id'))),
    )
    .post(`/bulk/${path}/create`, many(readNew))
    .post(
      `/bulk/${path}/update`,
      many(({ product }, at) => readUpdate(product, `${at}.product`)),
    )
}

export function v3ProductWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v3')
  const remove = ({ caller }: Call, id: string): void =>
    deleteProduct(state, caller, productWithId(state, id))
  const removeAll = (call: Call): object =>
    runBulk(
      readStrings(call.input.productIds, 'productIds', BULK),
      (id) => ({ id }),
      (id) => remove(call, id),
    )
  return new Hono()
    .route('/', saveRoutes(state, 'products', false))
    .route('/', saveRoutes(state, 'products-with-inventory', true))
    .delete(
      '/products/:id',
      write((call) => remove(call, call.param('id'))),
    )
    .post('/bulk/products/delete', write(removeAll))
}
