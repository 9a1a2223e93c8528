import type { Module } from '../http/module'
import type { Customization } from '../webhooks/types/catalog-v3'
import { type EntityCalls, type EntityOptions, entityCalls } from './entity-calls'

export type CustomizationInput = Pick<
  Customization,
  'name' | 'customizationType' | 'customizationRenderType' | 'freeTextInput' | 'choicesSettings'
>

export type CustomizationChoice = NonNullable<
  NonNullable<Customization['choicesSettings']>['choices']
>[number]

type Field = 'ASSIGNED_PRODUCTS_COUNT' | 'CHOICE_DISPLAY_IMAGE'
type Filters = Required<
  Pick<Customization, 'name' | 'key' | 'customizationType' | 'customizationRenderType'>
>
type Calls = EntityCalls<Customization, CustomizationInput, 'customization', Field, Filters>

export interface CustomizationsV3Methods {
  createCustomization: Calls['create']
  getCustomization: Calls['get']
  updateCustomization: Calls['update']
  /** An option that a product uses is refused. */
  deleteCustomization: Calls['delete']
  queryCustomizations: Calls['query']
  /** Takes up to 100, as do the other bulk calls. */
  bulkCreateCustomizations: Calls['bulkCreate']
  bulkUpdateCustomizations: Calls['bulkUpdate']
  addCustomizationChoices(
    id: string,
    choices: readonly CustomizationChoice[],
    options?: EntityOptions<Field>,
  ): Promise<Customization>
  /** Replaces the choices. Like removing, it is refused for a choice that a variant uses. */
  setCustomizationChoices(
    id: string,
    choices: readonly CustomizationChoice[],
    options?: EntityOptions<Field>,
  ): Promise<Customization>
  removeCustomizationChoices(
    id: string,
    choiceIds: readonly string[],
    options?: EntityOptions<Field> & { revision?: string },
  ): Promise<Customization>
}

export const customizationsV3: Module<CustomizationsV3Methods> = (context) => {
  const { post } = context.service<{ customization: Customization }>('stores')
  const calls = entityCalls<Calls>(context, 'customizations', 'customization')
  const editChoices = (
    action: 'add' | 'set' | 'remove',
    id: string,
    body: object,
  ): Promise<Customization> =>
    post(`/v3/customizations/{id}/${action}-choices`, {
      params: { id },
      body,
      unwrap: 'customization',
    })
  return {
    createCustomization: calls.create,
    getCustomization: calls.get,
    updateCustomization: calls.update,
    deleteCustomization: calls.delete,
    queryCustomizations: calls.query,
    bulkCreateCustomizations: calls.bulkCreate,
    bulkUpdateCustomizations: calls.bulkUpdate,
    addCustomizationChoices: (id, choices, options) =>
      editChoices('add', id, { ...options, choices }),
    setCustomizationChoices: (id, choices, options) =>
      editChoices('set', id, { ...options, choices }),
    removeCustomizationChoices: (id, choiceIds, options) =>
      editChoices('remove', id, { ...options, choiceIds }),
  }
}
