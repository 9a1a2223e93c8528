// A variant is more than its name. These tell which stored variant a draft means when options or
// choices are renamed, so that it keeps its SKU, cost and stock.
import { groupBy } from '../batches'
import {
  type ChoiceState,
  type Choices,
  choicesKey,
  type OptionState,
  type ProductState,
  type VariantState,
} from '../state'
import { fold } from '../text'

interface Named {
  name: string
}

/** Pairs each item with a stored one, at most once: by name, and then by `isAlike`. */
export function pairUp<Item extends Named, Held extends Named>(
  items: readonly Item[],
  stored: readonly Held[] = [],
  isAlike?: (item: Item, held: Held) => boolean,
): Map<Item, Held> {
  const pairs = new Map<Item, Held>()
  const free = new Set(stored)
  const tests = [
    (item: Item, held: Held) => item.name === held.name,
    (item: Item, held: Held) => fold(item.name) === fold(held.name),
    ...(isAlike ? [isAlike] : []),
  ]
  for (const test of tests) {
    for (const item of items) {
      const held = pairs.has(item) ? undefined : [...free].find((each) => test(item, each))
      if (held && free.delete(held)) pairs.set(item, held)
    }
  }
  return pairs
}

export function pairOptions<Option extends Named & { choices: readonly Named[] }>(
  options: readonly Option[],
  stored?: OptionState[],
): Map<Option, OptionState> {
  return pairUp(options, stored, (option, held) => {
    const shared = pairUp(option.choices, held.choices).size
    return 2 * shared > Math.min(option.choices.length, held.choices.length)
  })
}

function pairChoices({ choices }: OptionState, held?: OptionState): Map<string, string> {
  const isOnly = (all: ChoiceState[] = [], color?: string): boolean =>
    all.filter((each) => each.color === color).length === 1
  const pairs = pairUp(
    choices,
    held?.choices,
    ({ color }, other) =>
      !!color && color === other.color && isOnly(choices, color) && isOnly(held?.choices, color),
  )
  return new Map([...pairs].map(([choice, former]) => [former.name, choice.name]))
}

export interface VariantMatch {
  /** The stored variants that stay, by the key of the choices that they are to have. */
  kept: Map<string, VariantState>
  /** True for a combination that the stored options allowed, whether it was sold or not. */
  wasOffered(choices: Choices): boolean
}

/** @param listed - The variants that the draft names in full. */
export function matchVariants(
  options: OptionState[],
  listed: { choices: Choices; sku?: string | null }[],
  stored?: ProductState,
): VariantMatch {
  const kept = new Map<string, VariantState>()
  if (!stored) return { kept, wasOffered: () => false }
  const pairs = pairOptions(options, stored.options)
  const renames = options.map((option) => ({
    option,
    held: pairs.get(option),
    names: pairChoices(option, pairs.get(option)),
  }))
  // An option with a single choice can come or go without making or merging variants.
  const paired = new Set(pairs.values())
  const keepsShape =
    renames.every(({ option, held }) => held || option.choices.length === 1) &&
    stored.options.every((held) => paired.has(held) || held.choices.length === 1)

  const unmatched = new Set(stored.variants)
  function keep(variant: VariantState, choices: Choices): void {
    const key = choicesKey(choices)
    const isRenamed = key !== choicesKey(variant.choices)
    kept.set(key, isRenamed ? { ...variant, choices, former: variant.choices } : variant)
    unmatched.delete(variant)
  }
  for (const variant of keepsShape ? stored.variants : []) {
    const entries = renames.map(({ option, held, names }) => [
      option.name,
      held ? names.get(variant.choices[held.name] ?? '') : option.choices[0]?.name,
    ])
    if (entries.every(([, choice]) => choice !== undefined))
      keep(variant, Object.fromEntries(entries))
  }
  const bySku = groupBy(stored.variants, ({ sku }) => sku?.trim())
  for (const { choices, sku } of unmatched.size ? listed : []) {
    const [variant, ...others] = (sku && bySku.get(sku)) || []
    if (variant && !others.length && unmatched.has(variant) && !kept.has(choicesKey(choices)))
      keep(variant, choices)
  }
  return {
    kept,
    wasOffered: (choices) =>
      keepsShape &&
      renames.every(
        ({ option, held, names }) =>
          !held || [...names.values()].includes(choices[option.name] ?? ''),
      ),
  }
}
