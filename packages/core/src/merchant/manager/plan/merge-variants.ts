import { type CleanDraft, type CleanVariant, MAX_VARIANTS } from '../drafts/check-draft'
import { invalidInput, type Path } from '../failures'
import {
  above,
  byChoices,
  type Choices,
  choicesKey,
  combinations,
  countCombinations,
  isOffered,
  isSame,
  labelOf,
  type OptionState,
  type ProductState,
  toPreorder,
  type VariantState,
} from '../state'
import { findNamed } from '../text'
import { matchVariants, type VariantMatch } from './match-variants'

type Values = Partial<Omit<CleanVariant, 'choices'>>

/** The given value, none for `null`, and otherwise the stored one, outer spaces and all. */
export function pick<Value>(
  given: Value | null | undefined,
  stored: Value | undefined,
): Value | undefined {
  const isStored = given === undefined || (typeof stored === 'string' && stored.trim() === given)
  return isStored ? stored : (given ?? undefined)
}

function describe(choices: Choices): string {
  return Object.keys(choices).length ? `The variant ${labelOf(choices)}` : 'The product'
}

/** Spells a variant's choices as the options do. */
function resolve(choices: Choices, options: OptionState[], index: number): Choices {
  const entries = Object.entries(choices).map(([optionName, choiceName]) => {
    const option = findNamed(options, optionName)
    if (!option)
      throw invalidInput(`A variant names the option "${optionName}", which the product lacks`, [
        'variants',
        index,
        'choices',
      ])
    const choice = findNamed(option.choices, choiceName)
    if (!choice)
      throw invalidInput(
        `A variant names "${choiceName}", which is no choice of "${option.name}"`,
        ['variants', index, 'choices'],
      )
    return [option.name, choice.name]
  })
  return Object.fromEntries(entries)
}

/** What all stored variants agree on is a new variant's starting point. */
export function sharedValues(variants: VariantState[]): Partial<VariantState> {
  const [first] = variants
  const agree = (field: keyof VariantState): boolean =>
    variants.every((variant) => isSame(variant[field], first?.[field]))
  const shared = <Field extends keyof VariantState>(
    field: Field,
  ): VariantState[Field] | undefined => (agree(field) ? first?.[field] : undefined)
  return {
    price: agree('compareAtPrice') ? shared('price') : undefined,
    compareAtPrice: agree('price') ? shared('compareAtPrice') : undefined,
    cost: shared('cost'),
    weight: shared('weight'),
    preorder: shared('preorder'),
    pricePerUnit: shared('pricePerUnit'),
    // Beside counted variants, one that nobody has counted must not sell without limit, and
    // a sold-out product must not come back on sale.
    stock: variants.some(({ stock }) => typeof stock === 'number')
      ? 0
      : !variants.length || variants.some(({ stock }) => stock),
  }
}

/**
 * Gives a function that tells whether a new variant takes the place of sold-out ones, as Small does
 * of S, and as S / Red does once there are colours.
 */
function replacesSoldOut(
  stored: VariantState[],
  options: OptionState[],
  { kept }: VariantMatch,
): (choices: Choices) => boolean {
  const keptIds = new Set([...kept.values()].map(({ id }) => id))
  const removed = stored.filter(({ id, visible }) => visible && !keptIds.has(id))
  const offered = new Set(options.flatMap(({ choices }) => choices.map(({ name }) => name)))
  return (choices) => {
    const own = Object.values(choices)
    const replaced = removed.filter((variant) =>
      Object.values(variant.choices).every((name) => own.includes(name) || !offered.has(name)),
    )
    return replaced.length > 0 && replaced.every(({ stock }) => stock === false)
  }
}

function mergeVariant(
  choices: Choices,
  base: Partial<VariantState>,
  layers: Values[],
  path: Path = [],
): VariantState {
  const variant = Object.keys(choices).length ? choices : undefined
  const given = <Field extends keyof Values>(field: Field): Values[Field] =>
    layers.findLast((layer) => layer[field] !== undefined)?.[field]
  const price = given('price') ?? base.price
  if (price === undefined)
    throw invalidInput(`${describe(choices)} needs a price`, [...path, 'price'], variant)
  const compareAtPrice = given('compareAtPrice')
  if (compareAtPrice && compareAtPrice < price) {
    throw invalidInput(
      `${describe(choices)} has a compare-at price of ${compareAtPrice}, below its price of ${price}`,
      [...path, 'compareAtPrice'],
      variant,
    )
  }
  const preorder = given('preorder')
  return {
    id: base.id,
    former: base.former,
    isOffSale: base.isOffSale,
    choices,
    visible: given('visible') ?? base.visible ?? true,
    price,
    compareAtPrice: above(price, pick(compareAtPrice, base.compareAtPrice)),
    cost: pick(given('cost'), base.cost) || undefined,
    weight: pick(given('weight'), base.weight) || undefined,
    sku: pick(given('sku'), base.sku),
    barcode: pick(given('barcode'), base.barcode),
    stock: given('stock') ?? base.stock ?? true,
    preorder: preorder
      ? toPreorder({
          enabled: preorder.enabled,
          message: pick(preorder.message, base.preorder?.message),
          limit: preorder.limit ?? base.preorder?.limit,
        })
      : base.preorder,
    pricePerUnit: given('pricePerUnit') ?? base.pricePerUnit,
  }
}

function allCombinations(options: OptionState[]): Choices[] {
  const count = countCombinations(options)
  if (count <= MAX_VARIANTS) return combinations(options)
  throw invalidInput(`The options make ${count} variants, and ${MAX_VARIANTS} is the limit`, [
    'options',
  ])
}

/** The combinations that the options newly allow and that the draft's own values can make. */
function newCombinations(
  draft: CleanDraft,
  options: OptionState[],
  isPartial: boolean,
  { wasOffered }: VariantMatch,
): Choices[] {
  const isUnpriced = draft.variants?.length && draft.price === undefined && !isPartial
  if (isUnpriced || (!draft.options && options.length)) return []
  return allCombinations(options).filter((choices) => !wasOffered(choices))
}

/** Stored variants that the options still allow come first, with their ids. */
export function mergeVariants(
  draft: CleanDraft,
  options: OptionState[],
  stored?: ProductState,
): VariantState[] {
  const listed = (draft.variants ?? []).map((variant, index) => ({
    ...variant,
    index,
    choices: resolve(variant.choices, options, index),
  }))
  const partial = listed.filter(({ choices }) => !isOffered(choices, options))
  const complete = listed.filter(({ choices }) => isOffered(choices, options))
  const exact = byChoices(complete)
  const twice = complete.find((variant) => exact.get(choicesKey(variant.choices)) !== variant)
  if (twice) {
    const { index } = exact.get(choicesKey(twice.choices)) ?? twice
    throw invalidInput(
      `${describe(twice.choices)} is listed twice`,
      ['variants', index, 'choices'],
      twice.choices,
    )
  }

  const match = matchVariants(
    options,
    options.length ? complete : [{ choices: {}, sku: draft.sku }],
    stored,
  )
  const { kept } = match
  // Showing a product shows its only variant, without which nobody could buy it.
  const inherited = { ...draft, visible: (!options.length && draft.visible) || undefined }
  const made = newCombinations(draft, options, partial.length > 0, match).map((choices) => ({
    choices,
  }))
  const shared = sharedValues(stored?.variants ?? [])
  const isSoldOut = replacesSoldOut(stored?.variants ?? [], options, match)
  const variants = [...byChoices([...kept.values(), ...made, ...complete])].map(
    ([key, { choices }]) => {
      const picking = partial.filter((variant) =>
        Object.entries(variant.choices).every(([option, choice]) => choices[option] === choice),
      )
      const own = exact.get(key)
      const layers = [inherited, ...picking, own ?? {}]
      return mergeVariant(
        kept.get(key)?.choices ?? choices,
        kept.get(key) ?? (isSoldOut(choices) ? { ...shared, stock: false } : shared),
        layers,
        own && ['variants', own.index],
      )
    },
  )
  if (!variants.length) throw invalidInput('The product needs a price', ['price'])
  return variants
}

/**
 * Adds a hidden variant for each combination that is not sold. Those inherit from the draft too,
 * as they will on the next run.
 */
export function withUnsold(draft: CleanDraft, state: ProductState): ProductState {
  const { options, variants } = state
  const sold = byChoices(variants)
  const { price, compareAtPrice, stock, preorder, pricePerUnit } = variants[0] ?? {}
  const base = {
    visible: false,
    price,
    compareAtPrice,
    preorder,
    pricePerUnit,
    stock: typeof stock === 'number' ? 0 : false,
  }
  const unsold = allCombinations(options)
    .filter((choices) => !sold.has(choicesKey(choices)))
    .map((choices) => mergeVariant(choices, base, [{ ...draft, visible: undefined }]))
  return { ...state, variants: [...variants, ...unsold] }
}
