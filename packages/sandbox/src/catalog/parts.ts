import { stableId } from './ids'
import type { Choice, Customization, InfoSection, Label, Modifier, Option } from './model'

/** Parts whose ids follow from their names, so that products built apart come to share them. */

export function labelOf(kind: 'brand' | 'ribbon', name: string | undefined): Label | undefined {
  return name ? { id: stableId(kind, name), name } : undefined
}

export function renderType({
  text,
  choices,
}: Pick<Option, 'text'> & { choices: NewChoice[] }): string {
  if (text) return 'FREE_TEXT'
  return choices.every(({ color }) => color) ? 'SWATCH_CHOICES' : 'TEXT_CHOICES'
}

export type NewChoice = Pick<Choice, 'name'> & Partial<Choice>

export function optionOf(type: Customization['type'], name: string, choices: NewChoice[]): Option {
  const id = stableId(type, renderType({ choices }), name)
  return {
    id,
    name,
    choices: choices.map((choice) => ({ mediaIds: [], ...choice, id: stableId(id, choice.name) })),
  }
}

export function textModifierOf(title: string, maxLength: number, mandatory?: boolean): Modifier {
  const id = stableId('MODIFIER', 'FREE_TEXT', title)
  return { id, name: title, choices: [], text: { title, maxLength }, mandatory }
}

export function infoSectionOf(uniqueName: string, title: string, description: string): InfoSection {
  return { id: stableId('info section', uniqueName), uniqueName, title, description }
}
