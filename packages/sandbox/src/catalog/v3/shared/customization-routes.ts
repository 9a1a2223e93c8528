import { Hono } from 'hono'
import { optionalInteger, readStrings, violation } from '../../../kernel/body'
import { type Call, endpointsOf, notFound } from '../../access'
import type { Choice, Customization } from '../../model'
import { renderType } from '../../parts'
import type { CatalogState } from '../../state'
import { checkRevision, refusal } from '../input'
import { checkChoices } from './choice-input'
import { addChoices, customizationKind, newChoice, readChoices } from './customizations'
import { rowWithId, updateRow, usersOf } from './kind'
import { BULK, bulkEntityRoutes, entityRoutes, viewFor } from './routes'

function choiceWithId(row: Customization, id: string): Choice {
  const choice = row.choices.find((each) => each.id === id)
  if (!choice) throw notFound('choice', id)
  return choice
}

export function customizationRoutes(state: CatalogState): Hono {
  const endpoints = endpointsOf(state, 'v3')
  const kind = customizationKind(state)

  function replace({ caller }: Call, row: Customization, choices: Choice[], code: string): void {
    const kept = new Set(choices.map(({ id }) => id))
    const used = usersOf(state, row).flatMap(
      ({ options }) => options.find(({ id }) => id === row.id)?.choices ?? [],
    )
    const lost = used.find(({ id }) => !kept.has(id))
    if (lost) throw refusal(code, `Products use the choice "${lost.name}".`)
    checkChoices(choices, undefined, 'choices')
    updateRow(kind, caller, row, { choices })
  }

  /** Guess: adding a choice that an option already has changes nothing. */
  function add({ input, caller }: Call, row: Customization): void {
    const known = new Set<string | undefined>(row.choices.map(({ name }) => name))
    const given = readChoices(input.choices, 'choices', renderType(row))
    if (given.some(({ id }) => id)) throw violation('choices', 'must not have ids yet')
    addChoices(
      state,
      caller,
      row,
      given.filter(({ name }) => !known.has(name)),
    )
  }

  function set(call: Call, row: Customization): void {
    const choices = readChoices(call.input.choices, 'choices', renderType(row)).map((given) => {
      if (!given.id) return newChoice(given)
      const old = choiceWithId(row, given.id)
      const color = old.color && (given.color ?? old.color)
      return { ...old, name: given.name ?? old.name, color, addedPrice: given.addedPrice }
    })
    replace(call, row, choices, 'NOT_ALLOWED_DELETE_CHOICE_ASSIGNED_TO_PRODUCT')
  }

  function remove(call: Call, row: Customization): void {
    checkRevision(row, optionalInteger(call.input.revision, 'revision'))
    const gone = readStrings(call.input.choiceIds, 'choiceIds', BULK).map((id) =>
      choiceWithId(row, id),
    )
    replace(
      call,
      row,
      row.choices.filter((each) => !gone.includes(each)),
      'CHOICE_ASSIGNED_TO_PRODUCT',
    )
  }

  const edit = (change: typeof add): ReturnType<typeof endpoints.write> =>
    endpoints.write((call) => {
      const view = viewFor(kind, call)
      const row = rowWithId(kind, call.param('id'))
      if (row.text)
        throw refusal('DOESNT_SUPPORT_CHOICES', `"${row.name}" takes text, and has no choices.`)
      change(call, row)
      return { customization: view(row) }
    })

  return new Hono()
    .post('/customizations/:id/add-choices', edit(add))
    .post('/customizations/:id/set-choices', edit(set))
    .post('/customizations/:id/remove-choices', edit(remove))
    .route('/customizations', entityRoutes(kind, endpoints))
    .route('/bulk/customizations', bulkEntityRoutes(kind, endpoints, 'customization'))
}
