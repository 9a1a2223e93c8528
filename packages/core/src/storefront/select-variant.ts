import { usageError } from '../errors/error'
import { refuseUnknown } from '../values/arguments'
import type {
  BasicProduct,
  CatalogChoice,
  CatalogOption,
  CatalogTextField,
  CatalogVariant,
} from './catalog/product-types'
import { priceOffers } from './selection-prices'
import { findByName, readWanted, toSelectionQuery } from './selection-query'
import type {
  SelectionChoices,
  SelectionOption,
  SelectVariantOptions,
  VariantSelection,
} from './selection-types'
import type { ProductCartItem } from './types'

type Entry = [name: string, value: string]

interface Picked {
  option: CatalogOption
  choice: CatalogChoice
}

interface Typed {
  field: CatalogTextField
  text: string
}

function findPicks(
  product: BasicProduct,
  choiceFor: (option: string) => string | undefined,
): Picked[] {
  return product.options.flatMap((option) => {
    const { name, choices, required } = option
    const choice =
      required && choices.length === 1
        ? choices[0]
        : findByName(choices, (it) => it.name, choiceFor(name))
    return choice ? { option, choice } : []
  })
}

function namesOf(picks: Picked[]): Entry[] {
  return picks.map(({ option, choice }) => [option.name, choice.name])
}

function ofKind(picks: Picked[], kind: CatalogOption['kind']): Picked[] {
  return picks.filter(({ option }) => option.kind === kind)
}

function variantsWith(product: BasicProduct, picks: Picked[]): CatalogVariant[] {
  const wanted = namesOf(ofKind(picks, 'variant'))
  return product.variants.filter(({ choices }) =>
    wanted.every(([option, choice]) => choices[option] === choice),
  )
}

function canBuy(product: BasicProduct, picks: Picked[]): boolean {
  return variantsWith(product, picks).some(({ available }) => available)
}

function markOptions(product: BasicProduct, picks: Picked[]): SelectionOption[] {
  return product.options.map((option) => {
    const own = picks.find((pick) => pick.option === option)
    const others = picks.filter((pick) => pick !== own)
    const choices = option.choices.map((choice) => ({
      ...choice,
      selected: choice === own?.choice,
      available: canBuy(product, [...others, { option, choice }]),
    }))
    return { ...option, selected: own?.choice.name, choices }
  })
}

function breaksLimits({ field, text: { length } }: Typed): boolean {
  return length < (field.minLength ?? 0) || length > (field.maxLength || length)
}

function toRecord(entries: Entry[]): Record<string, string> | undefined {
  return entries.length ? Object.fromEntries(entries) : undefined
}

function toCartItem(
  product: BasicProduct,
  { variant, image, price, plan }: VariantSelection,
  picks: Picked[],
  texts: Typed[],
): ProductCartItem {
  const modifiers = ofKind(picks, 'modifier').map(
    ({ option, choice }): Entry => [option.key ?? option.name, choice.key ?? choice.name],
  )
  const textsBy = (label: 'key' | 'name'): Entry[] =>
    texts.map(({ field, text }) => [field[label], text])
  const options = toRecord([...namesOf(picks), ...textsBy('name')])
  return {
    productId: product.id,
    variantId: variant?.id,
    options: toRecord(namesOf(ofKind(picks, 'unmanaged'))),
    modifiers: toRecord(modifiers),
    customText: toRecord(textsBy('key')),
    subscriptionOptionId: plan?.id,
    preorder: variant?.preorder || undefined,
    preview: { name: product.name, options, image, unitPrice: price },
  }
}

/**
 * Works out what a product page shows for the choices made so far, and what goes into the cart.
 * A choice that the product does not offer counts as not made.
 *
 * @example
 * ```ts
 * const { missing, cartItem } = selectVariant(product, { Size: 'M' })
 * if (cartItem) await cart.add(cartItem)
 * else console.log(`Choose ${missing.join(' and ')}`)
 * ```
 */
export function selectVariant(
  product: BasicProduct,
  choices?: SelectionChoices | null,
  options: SelectVariantOptions = {},
): VariantSelection {
  if (!product?.textFields) {
    throw usageError('selectVariant takes a product that catalog.getProduct has resolved to')
  }
  if (typeof choices === 'string') {
    throw usageError('choices must be an object. For a query string, pass URLSearchParams')
  }
  refuseUnknown(options, { customText: true, planId: true })
  const { choiceFor, textFor, planId } = readWanted(choices, options)
  const picks = findPicks(product, choiceFor)
  const texts = product.textFields.flatMap((field) => {
    const text = textFor(field.name)?.trim()
    return text ? { field, text } : []
  })
  const given = [...picks.map(({ option }) => option), ...texts.map(({ field }) => field)]
  const missing = [...product.options, ...product.textFields]
    .filter((input) => input.required && !given.includes(input))
    .map(({ name }) => name)
  const invalid = texts.filter(breaksLimits).map(({ field }) => field.name)

  const candidates = variantsWith(product, picks)
  const hasPicked = (kind: CatalogOption['kind']): boolean =>
    product.options.every((option) => option.kind !== kind || given.includes(option))
  const variant = hasPicked('variant') ? candidates[0] : undefined
  const surcharges = [
    ...picks.flatMap(({ choice }) => choice.addedPrice ?? []),
    ...texts.flatMap(({ field }) => field.addedPrice ?? []),
  ]
  const offers = candidates.length ? candidates : [product]
  const plans = product.plans.map((plan) => ({
    ...plan,
    selected: plan.id === planId,
    price: priceOffers(offers, surcharges, plan.id).price,
  }))
  const plan = plans.find(({ selected }) => selected)
  // Even a product's only plan is not picked for the shopper, as it means repeated payments.
  if (product.planRequired && !plan) missing.push('Plan')

  const selection: VariantSelection = {
    variant,
    missing,
    invalid,
    ...priceOffers(offers, surcharges, plan?.id),
    image:
      variant?.image ?? picks.find(({ choice }) => choice.image)?.choice.image ?? product.image,
    available: canBuy(product, picks),
    options: markOptions(product, picks),
    query: toSelectionQuery(namesOf(picks), plan?.id),
    plans: plans.length ? plans : undefined,
    plan,
  }
  const variantPicks = picks.filter(({ option }) => option.kind !== 'modifier')
  const plain = variant && { ...selection, price: variant.price, plan: undefined }
  const complete = variant?.available && !missing.length && !invalid.length
  return {
    ...selection,
    item:
      plain && hasPicked('unmanaged') ? toCartItem(product, plain, variantPicks, []) : undefined,
    cartItem: complete ? toCartItem(product, selection, picks, texts) : undefined,
  }
}
