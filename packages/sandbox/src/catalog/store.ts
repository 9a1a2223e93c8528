import { type Input, isObject } from '../kernel/body'
import { DEFAULT_VARIANT_ID } from './ids'
import { imageOf } from './images'
import type { Choice, Option, Product, Subscription, Variant } from './model'
import { pricesOf, subscriptionPrice } from './prices'
import type { CatalogState } from './state'
import { MAX_QUANTITY, preordersLeft, unitsInStock } from './stock'
import { changeStock, type StockCause } from './stock-changes'
import {
  type CatalogReference,
  type CatalogStore,
  OLDER_STORES_APP_ID,
  type Purchasable,
  STORES_APP_ID,
  type StockLine,
} from './store-types'
import { choiceModifiers, findChoice, hasManagedVariants, picturesFor } from './variants'

interface Picked {
  option: string
  choice: Choice
}

/** What a reference points at, with everything in its options checked. */
interface Item {
  product: Product
  variant: Variant
  picks: Picked[]
  customText: Purchasable['customText']
  subscription?: Subscription
  preorderRequested: boolean
}

/** `undefined` if a choice is unknown, or a mandatory one is missing. */
function pickChoices(
  offered: { option: Option; mandatory: boolean }[],
  given: unknown,
): Picked[] | undefined {
  const wanted = new Map(Object.entries(isObject(given) ? given : {}))
  const picks: Picked[] = []
  for (const { option, mandatory } of offered) {
    const choice = findChoice([option], option.name, wanted.get(option.name))
    if (choice) picks.push({ option: option.name, choice })
    else if (mandatory) return undefined
  }
  return picks.length === wanted.size ? picks : undefined
}

function allMandatory(options: Option[]): { option: Option; mandatory: boolean }[] {
  return options.map((option) => ({ option, mandatory: true }))
}

function pickText(product: Product, given: unknown): Item['customText'] | undefined {
  const texts = new Map(Object.entries(isObject(given) ? given : {}))
  const customText: Item['customText'] = []
  for (const { title, maxLength, mandatory } of product.textFields) {
    const value = texts.get(title) ?? ''
    texts.delete(title)
    if (typeof value !== 'string' || value.length > maxLength) return undefined
    if (value) customText.push({ name: title, value })
    else if (mandatory) return undefined
  }
  return texts.size === 0 ? customText : undefined
}

function pickVariant(product: Product, { variantId }: Input): Variant | undefined {
  const isImplied =
    !hasManagedVariants(product) && (variantId ?? DEFAULT_VARIANT_ID) === DEFAULT_VARIANT_ID
  return isImplied ? product.variants[0] : product.variants.find(({ id }) => id === variantId)
}

function pickAllChoices(
  product: Product,
  variant: Variant,
  options: Input,
  isV3: boolean,
): Picked[] | undefined {
  const managed = hasManagedVariants(product)
  const ofVariant = (managed && pickChoices(allMandatory(product.options), variant.choices)) || []
  // Guess: on V1 the variant id wins, and choices sent beside it are ignored.
  if (managed && !isV3) return ofVariant
  const offered = isV3 ? choiceModifiers(product) : allMandatory(product.options)
  // The variant's own options may be repeated beside its id.
  const given = Object.entries(isObject(options.options) ? options.options : {}).filter(
    ([name]) => !Object.hasOwn(variant.choices, name),
  )
  const extra = pickChoices(offered, Object.fromEntries(given))
  return extra && [...ofVariant, ...extra]
}

// Guess: any flaw in the options makes the whole reference unknown to the catalog.
function findItem(state: CatalogState, reference: CatalogReference): Item | undefined {
  const product = state.products.get(reference.catalogItemId ?? '')
  const isOurs = reference.appId === STORES_APP_ID || reference.appId === OLDER_STORES_APP_ID
  if (!isOurs || !product?.visible) return undefined
  const options = reference.options ?? {}
  const isV3 = state.context.settings.catalog === 'v3'
  const variant = pickVariant(product, options)
  if (!variant?.visible) return undefined
  const picks = pickAllChoices(product, variant, options, isV3)
  const customText = pickText(product, options.customTextFields)
  const plans = isV3 ? product.subscriptions : []
  const subscription = plans.find(({ id }) => id === options.subscriptionOptionId)
  if (!picks || !customText || (options.subscriptionOptionId && !subscription)) return undefined
  // Guess: only V3 waits to be asked; V1 sells a preorder like any other item.
  const preorderRequested = !isV3 || options.preOrderRequested === true
  return { product, variant, picks, customText, subscription, preorderRequested }
}

function describe({ context, money }: CatalogState, item: Item): Purchasable {
  const { product, variant, picks, subscription } = item
  const { full, actual } = pricesOf(money, product, variant)
  const added = picks.reduce((sum, { choice }) => sum + (choice.addedPrice ?? 0), 0)
  const price = subscription ? subscriptionPrice(money, actual, subscription) : actual
  const preorders = item.preorderRequested ? preordersLeft(product, variant) : 0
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
    customText: item.customText,
    price: money.round(price + added),
    fullPrice: money.round(full + added),
    image: picture && imageOf(context, picture),
    weight: variant.weight ?? product.weight,
    sku: variant.sku ?? product.sku,
    physical: product.productType === 'physical',
    availableQuantity: unitsInStock(product, variant) + preorders,
    preorder: preorders > 0 ? { message: product.preorder?.message } : undefined,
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
    if (!variant || !product.trackQuantity) continue
    changeStock(state, product, { reason }, () => {
      variant.quantity = Math.min(MAX_QUANTITY, variant.quantity + sign * quantity)
    })
  }
}

export function createStore(state: CatalogState): CatalogStore {
  return {
    resolve(reference): Purchasable | undefined {
      const item = findItem(state, reference)
      return item && describe(state, item)
    },
    takeStock: (lines) => moveStock(state, lines, 'ORDER', -1),
    returnStock: (lines) => moveStock(state, lines, 'REVERT_INVENTORY_CHANGE', 1),
  }
}
