import { applyRules } from './discount-rules/apply'
import { imageOf } from './images'
import { pricesOf, subscriptionPrice } from './prices'
import { findItem, type Item, pickVariant } from './references'
import type { CatalogState } from './state'
import { MAX_QUANTITY, preordersLeft, unitsInStock } from './stock'
import { changeStock, type StockCause } from './stock-changes'
import type { CatalogStore, Purchasable, StockLine } from './store-types'
import { hasManagedVariants, picturesFor, skuOf } from './variants'

function describe(state: CatalogState, item: Item): Purchasable {
  const { context, money } = state
  const { product, variant, picks, texts, subscription } = item
  const { full, actual } = pricesOf(money, product, variant)
  const extras = [...picks.map(({ choice }) => choice), ...texts.map(({ field }) => field)]
  const added = extras.reduce((sum, { addedPrice = 0 }) => sum + addedPrice, 0)
  const own = subscription ? subscriptionPrice(money, actual, subscription) : actual
  const { price, applied } = applyRules(state, product, money.round(own + added))
  const preorders = item.preorderRequested ? preordersLeft(variant) : 0
  const selected = Object.fromEntries(picks.map(({ option, choice }) => [option, choice.name]))
  const [picture] = picturesFor(product, selected)
  const showsVariant = context.settings.catalog === 'v3' || hasManagedVariants(product)
  return {
    productId: product.id,
    variantId: showsVariant ? variant.id : undefined,
    name: product.name,
    translations: product.translations,
    slug: product.slug,
    choices: picks.map(({ option, choice }) => ({
      name: option,
      value: choice.name,
      color: choice.color,
    })),
    customText: texts.map(({ field, value }) => ({ name: field.title, value })),
    price,
    discountRules: applied.length > 0 ? applied : undefined,
    fullPrice: money.round(full + added),
    image: picture && imageOf(context, picture),
    weight: variant.weight ?? product.weight,
    sku: skuOf(product, variant),
    physical: product.productType === 'physical',
    availableQuantity: unitsInStock(variant) + preorders,
    preorder: preorders > 0 ? { message: variant.preorder?.message } : undefined,
    subscription,
  }
}

function moveStock(
  state: CatalogState,
  lines: StockLine[],
  reason: StockCause['reason'],
  sign: 1 | -1,
): void {
  for (const { catalogReference, quantity } of lines) {
    const product = state.products.get(catalogReference.catalogItemId ?? '')
    const variant = product && pickVariant(product, catalogReference.options ?? {})
    if (!product || !variant?.trackQuantity) continue
    changeStock(state, product, { reason }, () => {
      variant.quantity = Math.min(MAX_QUANTITY, variant.quantity + sign * quantity)
    })
  }
}

export function createStore(state: CatalogState): CatalogStore {
  return {
    resolve(reference): Purchasable | undefined {
      state.jobs.settle()
      const item = findItem(state, reference)
      return item && describe(state, item)
    },
    takeStock: (lines) => moveStock(state, lines, 'ORDER', -1),
    returnStock: (lines) => moveStock(state, lines, 'REVERT_INVENTORY_CHANGE', 1),
  }
}
