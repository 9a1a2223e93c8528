import type { ChoiceDraft, ModifierDraft, OptionDraft } from '@handcart/core/merchant'
import cssColors from 'color-name'
import { describeRows } from '../csv/table'
import { nameOf, toHex } from './choices'
import type { Destination, FileProduct } from './reading'

const HEX = /^#([\da-f]{3}){1,2}$/i
const GREY = '#cccccc'

type Choice = string | ChoiceDraft
const colorOf = (choice: Choice): string | undefined =>
  typeof choice === 'string' ? undefined : choice.color

function hexOf(color: string): string | undefined {
  const name = color.toLowerCase().replace(/[\s-]/g, '')
  if (Object.hasOwn(cssColors, name)) return toHex(cssColors[name as keyof typeof cssColors])
  return [color, `#${color}`].find((each) => HEX.test(each))
}

/**
 * Catalog V1 holds any text as a swatch's colour, and its exports have it. V3 holds hex only, for
 * all of an option's choices or for none. Gives a note for each text that is no colour.
 */
export async function fitSwatches(products: FileProduct[], store: Destination): Promise<string[]> {
  const unfit = products.filter(({ draft: { options = [], modifiers = [] } }) =>
    [...options, ...modifiers].some(({ choices = [] }) =>
      choices.some((choice) => !HEX.test(colorOf(choice) ?? GREY)),
    ),
  )
  if (!unfit.length) return []
  const isV3 = (await store.getVersion()) === 'v3'
  const rowsByNote = new Map<string, number[]>()

  function fit<List extends OptionDraft | ModifierDraft>(list: List, row: number): List {
    const colors = list.choices?.map(colorOf) ?? []
    const hexes = colors.map((color) => color && hexOf(color))
    const hasSwatches = hexes.some(Boolean)
    const outcome = hasSwatches ? 'has a grey swatch' : 'is text'
    for (const [index, color] of colors.entries()) {
      if (!color || hexes[index]) continue
      const note = `"${color}" is no colour, so its choice ${isV3 ? outcome : 'shows none'}`
      rowsByNote.set(note, [...(rowsByNote.get(note) ?? []), row])
    }
    if (!isV3 || !list.choices) return list
    const choices = list.choices.map((choice, index) =>
      hasSwatches ? { name: nameOf(choice), color: hexes[index] ?? GREY } : nameOf(choice),
    )
    return { ...list, choices }
  }

  for (const { draft, rows } of unfit) {
    draft.options &&= draft.options.map((option) => fit(option, rows.product.number))
    draft.modifiers &&= draft.modifiers.map((modifier) => fit(modifier, rows.product.number))
  }
  return [...rowsByNote].map(([note, rows]) => `${note}, in ${describeRows(rows)}.`)
}
