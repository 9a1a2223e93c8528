import { type Input, isObject } from '../kernel/body'
import { DEFAULT_VARIANT_ID } from './ids'
import type { Choice, Modifier, Product, Subscription, TextSettings, Variant } from './model'
import type { CatalogState } from './state'
import { type CatalogReference, OLDER_STORES_APP_ID, STORES_APP_ID } from './store-types'
import { choiceModifiers, findChoice, hasManagedVariants } from './variants'

interface Picked {
  option: string
  choice: Choice
}

/** What a reference points at, with everything in its options checked. */
export interface Item {
  product: Product
  variant: Variant
  picks: Picked[]
  texts: { field: TextSettings; value: string }[]
  subscription?: Subscription
  preorderRequested: boolean
}

function entriesOf(value: unknown): Map<string, unknown> {
  return new Map(Object.entries(isObject(value) ? value : {}))
}

/** `undefined` if a choice is unknown, or a mandatory one is missing. */
function pickChoices(offered: Modifier[], wanted: Map<string, unknown>): Picked[] | undefined {
  const picks: Picked[] = []
  for (const option of offered) {
    const choice = findChoice([option], option.name, wanted.get(option.name))
    if (choice) picks.push({ option: option.name, choice })
    else if (option.mandatory !== false) return undefined
  }
  return picks.length === wanted.size ? picks : undefined
}

function pickTexts(product: Product, given: Map<string, unknown>): Item['texts'] | undefined {
  const texts: Item['texts'] = []
  for (const { text: field, mandatory } of product.modifiers) {
    if (!field) continue
    const value = given.get(field.title) ?? ''
    given.delete(field.title)
    if (value === '' && mandatory === false) continue
    if (typeof value !== 'string' || value.length < (field.minLength || 1)) return undefined
    if (field.maxLength > 0 && value.length > field.maxLength) return undefined
    texts.push({ field, value })
  }
  return given.size === 0 ? texts : undefined
}

export function pickVariant(product: Product, { variantId }: Input): Variant | undefined {
  const isImplied =
    !hasManagedVariants(product) && (variantId ?? DEFAULT_VARIANT_ID) === DEFAULT_VARIANT_ID
  return isImplied ? product.variants[0] : product.variants.find(({ id }) => id === variantId)
}

/** Guess: in a catalog reference, the variant id wins over the variant's own options. */
function pickAllChoices(product: Product, variant: Variant, given: unknown): Picked[] | undefined {
  const wanted = new Map([...entriesOf(given), ...entriesOf(variant.choices)])
  return pickChoices([...product.options, ...choiceModifiers(product)], wanted)
}

// Guess: any flaw in a catalog reference's options makes the whole item unknown.
export function findItem(state: CatalogState, reference: CatalogReference): Item | undefined {
  const product = state.products.get(reference.catalogItemId ?? '')
  const isOurs = reference.appId === STORES_APP_ID || reference.appId === OLDER_STORES_APP_ID
  if (!isOurs || !product?.visible) return undefined
  const options = reference.options ?? {}
  const variant = pickVariant(product, options)
  if (!variant?.visible) return undefined
  const isV3 = state.context.settings.catalog === 'v3'
  // Guess: V1 reads no choices at all beside a variant id.
  const choices = isV3 || !hasManagedVariants(product) ? options.options : undefined
  const picks = pickAllChoices(product, variant, choices)
  const texts = pickTexts(product, entriesOf(options.customTextFields))
  const planId = options.subscriptionOptionId
  const subscription = product.subscriptions.find(({ id, hidden }) => id === planId && !hidden)
  if (!picks || !texts || (!subscription && (planId || product.needsPlan))) return undefined
  // Guess: V3 sells a preorder only when asked to, and V1 like any other item.
  const preorderRequested = !isV3 || options.preOrderRequested === true
  return { product, variant, picks, texts, subscription, preorderRequested }
}
