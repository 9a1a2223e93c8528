import { optionalBoolean, optionalEnum } from '../../../kernel/body'
import { type Call, notFound } from '../../access'
import { itemsOf, stockedAt } from '../../locations'
import type { Product, Stock } from '../../model'
import type { CatalogState } from '../../state'
import { nextRecord } from '../../stock'
import { changeStock, STOCK_REASONS, type StockCause } from '../../stock-changes'
import type { ProductVariant } from '../schemas'
import { inventoryItemView } from './view'

const itemIdsOf = ({ variants }: Product): (string | undefined)[] =>
  variants.flatMap(itemsOf).map(({ record }) => record?.id)

export const variantIdsOf = ({ variants }: Product): string[] => variants.map(({ id }) => id)

export function hasItem({ variant }: ProductVariant): boolean {
  return variant.record !== undefined
}

export function itemWithId({ products }: CatalogState, id: string): ProductVariant {
  const product = products.find(itemIdsOf, id)
  const variant = product?.variants.flatMap(itemsOf).find(({ record }) => record?.id === id)
  if (!product || !variant) throw notFound('inventory item', id)
  return { product, variant }
}

export function variantWithId(
  { products }: CatalogState,
  id: string,
  locationId: string,
): ProductVariant {
  const product = products.find(variantIdsOf, id)
  const variant = product?.variants.find((each) => each.id === id)
  if (!product || !variant) throw notFound('variant', id)
  return { product, variant: stockedAt(variant, locationId) }
}

/** Applies a checked change to one item. */
export function saveItem(
  state: CatalogState,
  item: ProductVariant,
  cause: StockCause,
  stock: Partial<Stock>,
): ProductVariant {
  const { product, variant } = item
  changeStock(state, product, cause, () => {
    if (!variant.locationId) {
      Object.assign(variant, stock)
      return
    }
    Object.assign(variant, { record: nextRecord(variant, state.context.clock.now()) }, stock)
    const { trackQuantity, quantity, inStock, preorder, record } = variant
    const stored = product.variants.find(({ id }) => id === variant.id)
    if (stored) stored.secondStock = { trackQuantity, quantity, inStock, preorder, record }
  })
  return item
}

export function readCause({ input, caller }: Call): StockCause {
  return { caller, reason: optionalEnum(input.reason, 'reason', STOCK_REASONS) ?? 'MANUAL' }
}

/** Gives what a bulk result holds of an item. */
export function outcomeFor(state: CatalogState, { input }: Call): (item: ProductVariant) => object {
  const withEntity = optionalBoolean(input.returnEntity, 'returnEntity')
  return ({ product, variant }) => ({
    id: variant.record?.id,
    item: withEntity ? inventoryItemView(state, product, variant) : undefined,
  })
}
