import type { Customization } from '../../../webhooks/types/catalog-v3'
import { groupBy } from '../batches'
import { invalidInput } from '../failures'
import {
  type ChoiceState,
  isSame,
  type ModifierState,
  type ProductState,
  toPreorder,
  type VariantState,
} from '../state'
import type { Warn } from '../store'
import { toChoiceState, toTextSettings } from './to-stored'

const MAX_NAME = 50
const HEX_COLOR = /^#([0-9a-f]{3}){1,2}$/

type Kind = 'options' | 'modifiers'

/** V3 refuses a SKU or barcode that repeats, so variants cannot inherit their product's. */
function withoutRepeats(
  variants: VariantState[],
  field: 'sku' | 'barcode',
  stored: VariantState[],
  warn: Warn,
): VariantState[] {
  const holders = groupBy(variants, (variant) => variant[field])
  return variants.map((variant) => {
    const value = variant[field]
    if (!value || holders.get(value)?.length === 1) return variant
    const own = stored.find(({ id }) => id === variant.id)?.[field]
    if (own !== value) warn(field, `On Catalog V3, variants cannot share the ${field} "${value}"`)
    return { ...variant, [field]: own }
  })
}

function fitVariants(
  { variants }: ProductState,
  stored: VariantState[],
  warn: Warn,
): VariantState[] {
  const bases = new Set(
    variants.flatMap(({ pricePerUnit: unit }) =>
      unit ? `${unit.baseQuantity} ${unit.baseUnit}` : [],
    ),
  )
  if (bases.size > 1)
    throw invalidInput(
      `A product's variants are priced by one base quantity, not by ${[...bases].join(' and ')}`,
      ['pricePerUnit'],
    )
  return withoutRepeats(withoutRepeats(variants, 'sku', stored, warn), 'barcode', stored, warn).map(
    (variant) => {
      if (typeof variant.stock === 'number' || !variant.preorder?.limit) return variant
      warn('preorder', 'On Catalog V3, a preorder limit needs counted stock')
      return { ...variant, preorder: toPreorder({ ...variant.preorder, limit: undefined }) }
    },
  )
}

/**
 * V3 products share options and modifiers by name, and the first to bring a colour or a text
 * field's settings decides them for all. Changing those here would change other products.
 */
export function createFit(
  customizations: Customization[],
): (wanted: ProductState, stored: ProductState | undefined, warn: Warn) => ProductState {
  const shared = new Map<string, unknown>()
  /** Gives the value that the store has under `key`, which is `value` from now on if it has none. */
  function firstOf<Value>(key: string[], value: Value): Value {
    const name = JSON.stringify(key)
    if (!shared.has(name)) shared.set(name, value)
    return shared.get(name) as Value
  }
  for (const { name = '', customizationType, freeTextInput, choicesSettings } of customizations) {
    const kind: Kind = customizationType === 'MODIFIER' ? 'modifiers' : 'options'
    if (freeTextInput) firstOf([kind, name], toTextSettings(name, freeTextInput))
    for (const choice of choicesSettings?.choices?.map(toChoiceState) ?? []) {
      if (choice.color) firstOf([kind, name, choice.name], choice.color)
    }
  }

  function fitChoices(
    kind: Kind,
    owner: string,
    choices: ChoiceState[],
    warn: Warn,
  ): ChoiceState[] {
    const named = choices.find(({ color }) => color && !HEX_COLOR.test(color))
    if (named)
      warn(
        kind,
        `Catalog V3 takes hex colors, not "${named.color}", so "${owner}" has text choices`,
      )
    return choices.map(({ name, color, surcharge }) => {
      if (named || !color) return { name, surcharge }
      const held = firstOf([kind, owner, name], color)
      if (held !== color)
        warn(
          kind,
          `Products share "${owner}", in which "${name}" is ${held}. Change it with customizationsV3`,
        )
      return { name, color: held, surcharge }
    })
  }

  function fitModifier(
    { name: title, mandatory, choices, label, maxLength, surcharge }: ModifierState,
    warn: Warn,
  ): ModifierState {
    const name = title.slice(0, MAX_NAME).trimEnd()
    if (choices) {
      if (name !== title)
        warn('modifiers', `On Catalog V3, a name ends after ${MAX_NAME} characters: "${name}"`)
      return { name, mandatory, choices: fitChoices('modifiers', name, choices, warn) }
    }
    const settings = toTextSettings(name, { title: label ?? title, maxCharCount: maxLength })
    const held = firstOf(['modifiers', name], settings)
    if (!isSame(held, settings))
      warn(
        'modifiers',
        `Products share "${name}", which has another label or length. Change it with customizationsV3`,
      )
    return { name, mandatory, ...held, surcharge }
  }

  return (wanted, stored, warn) => ({
    ...wanted,
    options: isSame(wanted.options, stored?.options)
      ? wanted.options
      : wanted.options.map(({ name, choices }) => ({
          name,
          choices: fitChoices('options', name, choices, warn),
        })),
    modifiers: isSame(wanted.modifiers, stored?.modifiers)
      ? wanted.modifiers
      : wanted.modifiers.map((each) => fitModifier(each, warn)),
    variants: fitVariants(wanted, stored?.variants ?? [], warn),
  })
}
