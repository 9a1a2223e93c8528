import { violation } from '../../kernel/body'
import type { Option, Product, Variant } from '../model'
import {
  buildVariants,
  type Choices,
  countCombinations,
  MAX_MANAGED_VARIANTS,
  MAX_VARIANTS,
} from '../variants'
import type { Draft, Values } from './read'

/** A combination of choices, with all that the draft says of it. */
export interface Planned extends Values {
  blank: Variant
  visible?: boolean
}

function findNamed<T extends { name: string }>(items: T[], given: unknown): T | undefined {
  const name = String(given).trim()
  return (
    items.find((each) => each.name === name) ??
    items.find((each) => each.name.toLowerCase() === name.toLowerCase())
  )
}

/** Spells a variant's choices as the options do. */
function spelled(options: Option[], given: object, path: string): Choices {
  const entries = Object.entries(given).map(([optionName, choiceName]) => {
    const option = findNamed(options, optionName)
    if (!option) throw violation(path, `names the option "${optionName}", which the product lacks`)
    const choice = findNamed(option.choices, choiceName)
    if (!choice)
      throw violation(path, `names "${choiceName}", which is no choice of "${option.name}"`)
    return [option.name, choice.name]
  })
  return Object.fromEntries(entries)
}

/** Each combination, with the draft's values below those of the variants that name it. */
export function planVariants(
  product: Product,
  draft: Draft,
  version: 'v1' | 'v3',
  path: string,
): Planned[] {
  const { options } = product
  const count = countCombinations(options)
  const max = version === 'v1' ? MAX_MANAGED_VARIANTS : MAX_VARIANTS
  if (count === 0) throw violation(`${path}.options`, 'must each have a choice')
  if (count > max)
    throw violation(
      `${path}.options`,
      `make ${count} variants, and Catalog ${version.toUpperCase()} takes ${max}`,
    )

  const keyOf = (choices: Choices): string =>
    JSON.stringify(options.map(({ name }) => choices[name]))
  const exact = new Map<string, Values>()
  const partial: { choices: Choices; values: Values }[] = []
  draft.variants.forEach(({ choices: given = {}, ...values }, i) => {
    const at = `${path}.variants[${i}]`
    const choices = spelled(options, given, `${at}.choices`)
    if (Object.keys(choices).length < options.length) partial.push({ choices, values })
    else if (exact.has(keyOf(choices))) throw violation(at, 'has the choices of an earlier variant')
    else exact.set(keyOf(choices), values)
  })

  return buildVariants(product.id, options).map((blank) => {
    const layers = partial
      .filter(({ choices }) =>
        Object.entries(choices).every(([name, choice]) => blank.choices[name] === choice),
      )
      .map(({ values }) => values)
    const planned: Planned = Object.assign(
      { ...draft, visible: true, blank },
      ...layers,
      exact.get(keyOf(blank.choices)),
    )
    const { price = 0, compareAtPrice } = planned
    if (compareAtPrice && compareAtPrice < price)
      throw violation(
        path,
        `has a compareAtPrice of ${compareAtPrice}, below its price of ${price}`,
      )
    return planned
  })
}
