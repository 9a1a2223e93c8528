import type { ChoiceDraft, OptionDraft } from '@handcart/core/merchant'
import { fold } from '../csv/names'
import type { Row } from '../csv/row'
import { slots } from './layout'

export const MAX_OPTIONS = 6

const SWATCH = /^([^:]*?) ?: ?(.+)$/
/** What marks a swatch in a file that does not give the option's type. */
const CODE = /^(#[\da-f]{3}|#[\da-f]{6}|rgba?\([\d\s,.]+\))$/i

export function toHex(channels: readonly number[]): string {
  const pairs = channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0'))
  return `#${pairs.slice(0, 3).join('')}`
}

function readColor(text: string): string {
  const isRgb = CODE.test(text) && !text.startsWith('#')
  return isRgb ? toHex(text.match(/[\d.]+/g)?.map(Number) ?? []) : text
}

/** A list such as `S;M;L`, or of swatches such as `#0000ff:Blue`. */
export function readChoices(
  row: Row,
  column: string,
  isSwatch: boolean | undefined,
): (string | ChoiceDraft)[] {
  const items = row.list(column) ?? row.refuse(column, 'It lists no choices.') ?? []
  return items.map((item) => {
    const [, color, name = item] = SWATCH.exec(item) ?? []
    if (!(isSwatch ?? CODE.test(color ?? ''))) return item
    return { name: name.trim(), color: readColor(color?.trim() || name) }
  })
}

/** How a layout names its option columns and types. */
export interface OptionColumns {
  choices: string
  types: readonly [text: string, swatch: string]
}

export interface FileOption extends OptionDraft {
  slot: number
}

export function readOptions(row: Row, { choices, types }: OptionColumns): FileOption[] {
  return slots(MAX_OPTIONS).flatMap((slot) => {
    if (row.isBlank(`productOptionName${slot}`) && row.isBlank(choices + slot)) return []
    const name = row.required(`productOptionName${slot}`) ?? ''
    const type = row.word(`productOptionType${slot}`, types)
    return {
      slot,
      name,
      choices: readChoices(row, choices + slot, type ? type === types[1] : undefined),
    }
  })
}

export function nameOf(choice: string | ChoiceDraft): string {
  return typeof choice === 'string' ? choice : choice.name
}

/** The exact name if there is one, and else the one that differs in letter case or Unicode form. */
function find<Item>(
  items: readonly Item[],
  nameIn: (item: Item) => string,
  name: string,
): Item | undefined {
  return (
    items.find((item) => nameIn(item) === name) ??
    items.find((item) => fold(nameIn(item)) === fold(name))
  )
}

/** The choice that a variant's row makes for each of its product's options. */
export function readVariantChoices(
  row: Row,
  options: FileOption[],
  columns: OptionColumns,
): Record<string, string> {
  const picked = new Map<string, string>()
  const named = new Set<FileOption>()
  for (const slot of slots(MAX_OPTIONS)) {
    const column = columns.choices + slot
    const [label, name] = [row.text(column), row.text(`productOptionName${slot}`)]
    row.word(`productOptionType${slot}`, columns.types)
    if (!label) continue
    const option = name
      ? find(options, (each) => each.name, name)
      : options.find((each) => each.slot === slot)
    if (!option) {
      row.refuse(column, `The product's row has no option ${name ? `"${name}"` : slot}.`)
      continue
    }
    named.add(option)
    const choice =
      find(option.choices, nameOf, label) ??
      find(option.choices, nameOf, SWATCH.exec(label)?.[2] ?? '')
    if (choice) picked.set(option.name, nameOf(choice))
    else
      row.refuse(
        column,
        `"${label}" is no choice of ${option.name}, which has ${option.choices.map(nameOf).join(', ')}.`,
      )
  }
  for (const { name, slot } of options.filter((option) => !named.has(option))) {
    row.refuse(columns.choices + slot, `The variant needs a choice of ${name}.`)
  }
  return Object.fromEntries(picked)
}

export function isSwatch(choices: readonly (string | ChoiceDraft)[]): boolean {
  return choices.some((choice) => typeof choice !== 'string' && choice.color)
}

export function writeChoice(choice: string | ChoiceDraft): string {
  return typeof choice !== 'string' && choice.color
    ? `${choice.color}:${choice.name}`
    : nameOf(choice)
}
