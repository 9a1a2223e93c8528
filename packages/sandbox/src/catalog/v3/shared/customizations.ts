import { type Input, optionalObject, required, requireEnum, violation } from '../../../kernel/body'
import type { Caller } from '../../../kernel/context'
import { filterable, sortable } from '../../../query/schema'
import { readAll } from '../../input'
import type { Choice, Customization, Option, Product } from '../../model'
import { renderType } from '../../parts'
import { quirk } from '../../quirks'
import type { CatalogState } from '../../state'
import { entityFields, entityView } from '../entity'
import { projection } from '../fields'
import { optionalName, readEach, refusal } from '../input'
import { addedPriceView, choiceFacts, textSettingsView } from '../options-view'
import { EVENT_PREFIX } from '../stock-events'
import {
  type ChoiceInput,
  checkChoices,
  RENDER_TYPES,
  readChoice,
  readTextSettings,
} from './choice-input'
import { changeUsers, type Kind, updateRow, usersOf } from './kind'

const MAX_CHOICES = 1000

/** A name can be used once for each type and way of showing. */
export function customizationKey(type: string, shownAs: string, name: string): string {
  return JSON.stringify([type, shownAs, name])
}

export const keyOf = (row: Customization): string =>
  customizationKey(row.type, renderType(row), row.name)

export function newChoice({ name = '', color, addedPrice }: ChoiceInput): Choice {
  return { id: crypto.randomUUID(), name, color, addedPrice, mediaIds: [] }
}

export function readChoices(value: unknown, path: string, shownAs: string): ChoiceInput[] {
  const choices = readEach(value, path, { min: 1, max: MAX_CHOICES }, (choice, at) =>
    readChoice(choice, at, 'id', 'defaultAddedPrice'),
  )
  checkChoices(choices, shownAs, path)
  return choices
}

function readNew(entity: Input, path: string): Partial<Customization> {
  const name = required(optionalName(entity.name, `${path}.name`, 50), `${path}.name`)
  const type = requireEnum(entity.customizationType, `${path}.customizationType`, [
    'PRODUCT_OPTION',
    'MODIFIER',
  ])
  const shownAs = requireEnum(
    entity.customizationRenderType,
    `${path}.customizationRenderType`,
    RENDER_TYPES,
  )
  if (shownAs === 'FREE_TEXT') {
    if (type !== 'MODIFIER')
      throw violation(`${path}.customizationRenderType`, 'can be FREE_TEXT for a modifier only')
    const field = `${path}.freeTextInput`
    return {
      name,
      type,
      choices: [],
      text: required(readTextSettings(entity.freeTextInput, field), field),
    }
  }
  const settings = optionalObject(entity.choicesSettings, `${path}.choicesSettings`)
  const field = `${path}.choicesSettings.choices`
  const choices = readChoices(settings?.choices, field, shownAs)
  if (choices.some(({ id }) => id)) throw violation(field, 'must not have ids yet')
  return { name, type, choices: choices.map(newChoice) }
}

/** A product's copy of an option, with the names and colours that it now has. */
function refreshed<Copy extends Option>(copy: Copy, row: Customization): Copy[] {
  if (copy.id !== row.id) return [copy]
  const choices = copy.choices.flatMap((choice) => {
    const shared = row.choices.find(({ id }) => id === choice.id)
    return shared ? [{ ...choice, name: shared.name, color: shared.color }] : []
  })
  return row.text || choices.length > 0
    ? [{ ...copy, name: row.name, text: row.text, choices }]
    : []
}

function refreshedProduct(product: Product, row: Customization): Partial<Product> {
  const options = product.options.flatMap((option) => refreshed(option, row))
  // Variants name their choices, and an option in use has lost none, so positions still agree.
  const variants = product.variants.map((variant) => {
    const entries = product.options.map(({ name, choices }, i) => {
      const position = choices.findIndex((choice) => choice.name === variant.choices[name])
      return [options[i]?.name, options[i]?.choices[position]?.name]
    })
    return { ...variant, choices: Object.fromEntries(entries) }
  })
  return { options, variants, modifiers: product.modifiers.flatMap((each) => refreshed(each, row)) }
}

function view(state: CatalogState, row: Customization, fields: string[]): object {
  const show = projection(state)
  const choices = row.choices.map((choice) => ({
    id: choice.id,
    ...choiceFacts(choice),
    defaultAddedPrice: addedPriceView(show, choice.addedPrice),
  }))
  return {
    ...entityView(row),
    key: row.name,
    name: row.name,
    customizationType: row.type,
    customizationRenderType: renderType(row),
    ...(row.text
      ? { freeTextInput: textSettingsView(show, row.text) }
      : { choicesSettings: { choices } }),
    assignedProductsCount: fields.includes('ASSIGNED_PRODUCTS_COUNT')
      ? usersOf(state, row).length
      : undefined,
  }
}

export function customizationKind(state: CatalogState): Kind<Customization> {
  return {
    state,
    table: state.customizations,
    noun: 'customization',
    key: 'customization',
    event: `${EVENT_PREFIX}customization`,
    schema: {
      name: 'customizations',
      paging: ['cursor'],
      sequence: (row) => row.numericId,
      fields: {
        ...entityFields,
        id: sortable('string', (row) => row.id),
        name: sortable('string', (row) => row.name),
        customizationType: filterable('string', (row) => row.type),
        customizationRenderType: filterable('string', (row) => renderType(row)),
      },
    },
    fields: ['ASSIGNED_PRODUCTS_COUNT', 'CHOICE_DISPLAY_IMAGE'],
    uniqueKey: keyOf,
    // Choices change through calls of their own.
    read: (entity, path, isNew) =>
      isNew
        ? readNew(entity, path)
        : readAll<Partial<Pick<Customization, 'name' | 'text'>>>({
            name: () => optionalName(entity.name, `${path}.name`, 50),
            text: () => readTextSettings(entity.freeTextInput, `${path}.freeTextInput`),
          }),
    view: (row, fields) => view(state, row, fields),
    check({ id, text, choices }) {
      if (text && choices.length > 0)
        throw refusal(
          'DOESNT_SUPPORT_FREE_TEXT',
          'A customization has choices or takes text, not both.',
        )
      if (!text && choices.length === 0)
        throw refusal('NOT_ALLOWED_CUSTOMIZATION_WITHOUT_CHOICES', 'At least one choice must stay.')
      const limit = quirk(state.context.settings, 'choiceLimit')
      // A seeded store may hold more than the limit already.
      if (choices.length > Math.max(limit, state.customizations.get(id)?.choices.length ?? 0))
        throw refusal('CHOICES_LIMIT_EXCEEDED', `A customization holds ${limit} choices at most.`)
    },
    afterUpdate: (row) => changeUsers(state, row, (product) => refreshedProduct(product, row)),
    beforeDelete(row) {
      if (row.type === 'PRODUCT_OPTION' && usersOf(state, row).length > 0) {
        throw refusal(
          'NOT_ALLOWED_DELETE_CUSTOMIZATION_ASSIGNED_TO_PRODUCT',
          `Products use the option "${row.name}".`,
        )
      }
      changeUsers(state, row, ({ modifiers }) => ({
        modifiers: modifiers.filter(({ id }) => id !== row.id),
      }))
    },
  }
}

/** New choices change no product, so none is visited. */
export function addChoices(
  state: CatalogState,
  caller: Caller,
  row: Customization,
  added: ChoiceInput[],
): Customization {
  const kind = { ...customizationKind(state), afterUpdate: undefined }
  return updateRow(kind, caller, row, { choices: [...row.choices, ...added.map(newChoice)] })
}
