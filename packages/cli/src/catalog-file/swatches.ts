import type { ChoiceDraft, ModifierDraft, OptionDraft, ProductDraft } from '@handcart/core/merchant'
import cssColors from 'color-name'
import { fold } from '../csv/names'
import { describeRows } from '../csv/table'
import { nameOf, toHex } from './choices'
import type { Destination, FileProduct } from './reading'

const HEX = /^#([\da-f]{3}){1,2}$/i
const GREY = '#cccccc'

type Choice = string | ChoiceDraft
type ChoiceList = OptionDraft | ModifierDraft

const colorOf = (choice: Choice = ''): string | undefined =>
  typeof choice === 'string' ? undefined : choice.color

const listsOf = ({ options = [], modifiers = [] }: Partial<ProductDraft> = {}): ChoiceList[] => [
  ...options,
  ...modifiers,
]

function hexOf(color: string): string | undefined {
  const name = color.toLowerCase().replace(/[\s-]/g, '')
  if (Object.hasOwn(cssColors, name)) return toHex(cssColors[name as keyof typeof cssColors])
  return [color, `#${color}`].find((each) => HEX.test(each))
}

/** A colour that the store has stays, unless the file gives another. */
function colorFor(choice: Choice, stored: ChoiceList | undefined): string | undefined {
  const written = colorOf(choice) ?? ''
  const own = colorOf(stored?.choices?.find((each) => fold(nameOf(each)) === fold(nameOf(choice))))
  return own && fold(own) === fold(written) ? own : (hexOf(written) ?? own)
}

/**
 * The dashboard's V1 exports hold any text as a swatch's colour. A write needs hex, for all of an
 * option's choices or for none. Gives a note for each text that is no colour.
 */
export async function fitSwatches(products: FileProduct[], store: Destination): Promise<string[]> {
  const needsFitting = ({ choices = [] }: ChoiceList): boolean =>
    choices.some((choice) => !HEX.test(colorOf(choice) ?? GREY))
  const unfit = products.filter(({ draft }) => listsOf(draft).some(needsFitting))
  if (!unfit.length) return []
  const storedLists = new Map<string, ChoiceList[]>()
  for await (const stored of store.export(unfit.map(({ draft }) => draft.handle))) {
    storedLists.set(stored.handle, listsOf(stored))
  }
  const rowsByNote = new Map<string, number[]>()

  function fit<List extends ChoiceList>(list: List, { rows }: FileProduct): List {
    if (!list.choices || !needsFitting(list)) return list
    const stored = storedLists.get(rows.handle)?.find(({ name }) => fold(name) === fold(list.name))
    const colors = list.choices.map((choice) => colorFor(choice, stored))
    const hasSwatches = colors.some(Boolean)
    const choices = list.choices.map((choice, index) => {
      if (!colors[index]) {
        const note = `"${colorOf(choice)}" is no colour, so its choice ${hasSwatches ? 'has a grey swatch' : 'is text'}`
        rowsByNote.set(note, [...(rowsByNote.get(note) ?? []), rows.product.number])
      }
      return hasSwatches ? { name: nameOf(choice), color: colors[index] ?? GREY } : nameOf(choice)
    })
    return { ...list, choices }
  }

  for (const product of unfit) {
    const { draft } = product
    draft.options &&= draft.options.map((option) => fit(option, product))
    draft.modifiers &&= draft.modifiers.map((modifier) => fit(modifier, product))
  }
  return [...rowsByNote].map(([note, rows]) => `${note}, in ${describeRows(rows)}.`)
}
