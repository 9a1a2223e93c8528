import { lowestPrices } from './catalog/shapes'
import type {
  CatalogChoice,
  CatalogOption,
  CatalogProduct,
  CatalogVariant,
  SelectVariantOptions,
  VariantSelection,
} from './catalog/types'
import { sumAmounts } from './decimal'
import type { Money } from './types'

type Entry = [name: string, value: string]

function pickedChoice(option: CatalogOption, wanted?: string): CatalogChoice | undefined {
  const { choices, required } = option
  return required && choices.length === 1 ? choices[0] : choices.find(({ name }) => name === wanted)
}

function toRecord(entries: Entry[]): Record<string, string> | undefined {
  return entries.length ? Object.fromEntries(entries) : undefined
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
 * @param choices - Option name to choice name.
 */
export function selectVariant(
  product: CatalogProduct,
  choices: Record<string, string | undefined> = {},
  { customText = {} }: SelectVariantOptions = {},
): VariantSelection {
  const picks = product.options.flatMap((option) => {
    const choice = pickedChoice(option, choices[option.name])
    return choice ? { option, choice } : []
  })
  const texts = product.textFields.flatMap((field) => {
    const text = Object.hasOwn(customText, field.name) && customText[field.name]?.trim()
    return text ? { field, text } : []
  })
  const namesOf = (kind?: CatalogOption['kind']): Entry[] =>
    picks
      .filter(({ option }) => !kind || option.kind === kind)
      .map(({ option, choice }) => [option.name, choice.name])

  const picked = Object.fromEntries(namesOf('variant'))
  const variantsWith = (wanted: Record<string, string>): CatalogVariant[] =>
    product.variants.filter((variant) =>
      Object.entries(wanted).every(([name, choice]) => variant.choices[name] === choice),
    )
  const canBuy = (variants: CatalogVariant[]): boolean => variants.some((it) => it.available)
  const candidates = variantsWith(picked)
  const available = canBuy(candidates)

  const options = product.options.map((option) => {
    const selected = pickedChoice(option, choices[option.name])?.name
    return {
      ...option,
      selected,
      choices: option.choices.map((choice) => ({
        ...choice,
        selected: choice.name === selected,
        available:
          option.kind === 'variant'
            ? canBuy(variantsWith({ ...picked, [option.name]: choice.name }))
            : available,
      })),
    }
  })
  const unpicked = options.filter(({ required, selected }) => required && selected === undefined)
  const untyped = product.textFields.filter(
    (field) => field.required && !texts.some((typed) => typed.field === field),
  )
  const missing = [...unpicked, ...untyped].map(({ name }) => name)
  const invalid = texts
    .filter(
      ({ field, text: { length } }) =>
        length < (field.minLength ?? 0) || length > (field.maxLength ?? length),
    )
    .map(({ field }) => field.name)
  const variant = unpicked.some(({ kind }) => kind === 'variant') ? undefined : candidates[0]

  const extras = [...picks.map(({ choice }) => choice), ...texts.map(({ field }) => field)]
  const withExtras = (base: Money): Money => ({
    ...base,
    amount: sumAmounts(
      [base, ...extras.flatMap(({ addedPrice }) => addedPrice ?? [])].map(({ amount }) => [
        amount,
        1,
      ]),
    ),
  })
  const lowest = lowestPrices(candidates.length ? candidates : [product])
  const price = withExtras(lowest.price)
  const image =
    variant?.image ?? picks.find(({ choice }) => choice.image)?.choice.image ?? product.image

  return {
    variant,
    missing,
    invalid,
    price,
    compareAtPrice: lowest.compareAtPrice && withExtras(lowest.compareAtPrice),
    priceVaries: lowest.priceVaries,
    image,
    available,
    options,
    cartItem:
      variant?.available && !missing.length && !invalid.length
        ? {
            productId: product.id,
            variantId: variant.id,
            options: toRecord(namesOf('unmanaged')),
            modifiers: toRecord(
              picks
                .filter(({ option }) => option.kind === 'modifier')
                .map(({ option, choice }) => [
                  option.key ?? option.name,
                  choice.key ?? choice.name,
                ]),
            ),
            customText: toRecord(texts.map(({ field, text }) => [field.key, text])),
            preorder: variant.preorder || undefined,
            preview: {
              name: product.name,
              options: toRecord([
                ...namesOf(),
                ...texts.map(({ field, text }): Entry => [field.name, text]),
              ]),
              image,
              unitPrice: price,
            },
          }
        : undefined,
  }
}
