import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  required,
  violation,
} from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import type { Choice, Customization, Modifier, Picture, TextSettings } from '../../model'
import { renderType } from '../../parts'
import type { CatalogState } from '../../state'
import { optionalName, readEach, refusal } from '../input'
import {
  type ChoiceInput,
  checkChoices,
  RENDER_TYPES,
  readChoice,
  readTextSettings,
} from '../shared/choice-input'
import {
  addChoices,
  customizationKey,
  customizationKind,
  keyOf,
  newChoice,
} from '../shared/customizations'
import { createRow } from '../shared/kind'
import { type MediaInput, mediaIdsIn, readChoiceMedia } from './media'

/** An option or a modifier that is named by its id, or else by its name and way of showing. */
export interface OptionInput {
  type: Customization['type']
  id?: string
  name?: string
  shownAs?: string
  choices: (ChoiceInput & { media: MediaInput[] })[]
  text?: TextSettings
  mandatory?: boolean
}

export function readOption(type: Customization['type'], option: Input, path: string): OptionInput {
  const isModifier = type === 'MODIFIER'
  const renderKey = isModifier ? 'modifierRenderType' : 'optionRenderType'
  const id = optionalString(option.id, `${path}.id`)
  const name = optionalName(option.name, `${path}.name`, 50)
  const shownAs = optionalEnum(
    option[renderKey],
    `${path}.${renderKey}`,
    RENDER_TYPES.filter((each) => isModifier || each !== 'FREE_TEXT'),
  )
  const text = isModifier
    ? readTextSettings(option.freeTextSettings, `${path}.freeTextSettings`)
    : undefined
  const settings = optionalObject(option.choicesSettings, `${path}.choicesSettings`)
  if (!id) {
    required(name, `${path}.name`)
    required(shownAs, `${path}.${renderKey}`)
    if (shownAs === 'FREE_TEXT') required(text, `${path}.freeTextSettings`)
    else required(settings, `${path}.choicesSettings`)
  }
  if (text && settings)
    throw violation(path, 'takes choicesSettings or freeTextSettings, not both', 'ONE_OF_ALIGNMENT')
  const field = `${path}.choicesSettings.choices`
  const choices = readEach(
    settings?.choices,
    field,
    { min: settings ? 1 : 0, max: 100 },
    (choice, at) => ({
      ...readChoice(choice, at, 'choiceId', 'addedPrice'),
      media: readChoiceMedia(choice, at),
    }),
  )
  checkChoices(choices, shownAs, field)
  const mandatory = isModifier ? optionalBoolean(option.mandatory, `${path}.mandatory`) : undefined
  return { type, id, name, shownAs, choices, text, mandatory }
}

/** The shared customization, made or extended so that it has the choices given by name. */
function obtain(state: CatalogState, caller: Caller, given: OptionInput): Customization {
  const { type, id, name = '', shownAs = '', text } = given
  const row = id
    ? state.customizations.get(id)
    : state.customizations.find(keyOf, customizationKey(type, shownAs, name))
  if (id && row?.type !== type)
    throw refusal('CUSTOMIZATION_NOT_EXIST', `No customization of that type has the id "${id}".`)
  const known = new Set<string | undefined>(row?.choices.map((choice) => choice.name))
  const added = given.choices.filter((choice) => !choice.id && !known.has(choice.name))
  if (!row)
    return createRow(customizationKind(state), caller, {
      type,
      name,
      text,
      choices: added.map(newChoice),
    })
  checkChoices(added, renderType(row), 'choices')
  return added.length > 0 ? addChoices(state, caller, row, added) : row
}

/**
 * A product's copy of a customization. Guess: a shared choice keeps its colour, whatever a later
 * product gives it.
 */
export function linkOption(
  state: CatalogState,
  caller: Caller,
  given: OptionInput,
  gallery: Picture[],
): Modifier {
  const row = obtain(state, caller, given)
  const choices = given.choices.map(({ id, name, addedPrice, media }): Choice => {
    const shared = row.choices.find((choice) => (id ? choice.id === id : choice.name === name))
    if (!shared)
      throw refusal('CHOICE_NOT_EXIST', `"${row.name}" has no choice with the id "${id}".`)
    const mediaIds = mediaIdsIn(state, gallery, media)
    return { ...shared, mediaIds, addedPrice: row.type === 'MODIFIER' ? addedPrice : undefined }
  })
  if (!row.text && choices.length === 0)
    throw refusal('CHOICE_NOT_EXIST', `"${row.name}" needs the choices that the product offers.`)
  const text = row.text && (given.text ?? row.text)
  return { id: row.id, name: row.name, choices, text, mandatory: given.mandatory }
}
