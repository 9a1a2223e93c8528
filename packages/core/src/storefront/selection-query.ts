import { foldText, formEntries, isFormFields } from './catalog/form-values'
import type { SelectionChoices, SelectVariantOptions } from './selection-types'

const PLAN_FIELD = 'planId'

/** An exact match comes first, as two names may differ in letter case alone. */
export function findByName<Item>(
  items: Item[],
  nameOf: (item: Item) => string,
  wanted?: string,
): Item | undefined {
  if (wanted === undefined) return undefined
  return (
    items.find((item) => nameOf(item) === wanted) ??
    items.find((item) => foldText(nameOf(item)) === foldText(wanted))
  )
}

interface Wanted {
  choiceFor(option: string): string | undefined
  textFor(field: string): string | undefined
  planId?: string
}

function lookUp(fields: object): (name: string) => string | undefined {
  // Of several values, the last counts.
  const entries = formEntries(fields).reverse()
  return (name) => findByName(entries, ([key]) => key, name)?.[1]
}

/** A form or a URL holds the text and the plan beside the choices. The options come before it. */
export function readWanted(
  choices: SelectionChoices | null | undefined,
  { customText, planId }: SelectVariantOptions,
): Wanted {
  const choiceFor = lookUp(choices ?? {})
  const inForm = isFormFields(choices) ? choiceFor : undefined
  const typed = lookUp(customText ?? {})
  return {
    choiceFor,
    textFor: (field) => typed(field) ?? inForm?.(field),
    planId: planId ?? inForm?.(PLAN_FIELD),
  }
}

/** What `selectVariant` reads back as these choices and this plan. */
export function toSelectionQuery(choices: [string, string][], planId?: string): string {
  return String(new URLSearchParams(planId ? [...choices, [PLAN_FIELD, planId]] : choices))
}

/** The URL of a product's page with a variant picked. The URL's other parameters stay. */
export function variantUrl(url: string | URL, choices: Record<string, string>): string {
  if (!Object.keys(choices).length) return String(url)
  const [, path, query, hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(String(url)) ?? []
  const params = new URLSearchParams(query)
  for (const [option, choice] of Object.entries(choices)) params.set(option, choice)
  return `${path}?${params}${hash}`
}
