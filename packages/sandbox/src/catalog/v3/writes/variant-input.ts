import {
  type Input,
  optionalBoolean,
  optionalInteger,
  optionalObject,
  optionalString,
  required,
  requireEnum,
  requireNumber,
  requireObject,
} from '../../../kernel/body'
import { MAX_AMOUNT, optionalAmount, readAll, UNITS } from '../../input'
import type { Measure, Variant } from '../../model'
import { optionalDecimal, readEach } from '../input'
import { type Level, readLevel } from '../inventory/levels'

/** A variant's choice, by the ids or else by the names of its option and itself. */
export interface ChoiceReference {
  by: 'id' | 'name'
  option: unknown
  choice: unknown
}

export type VariantValues = Partial<
  Pick<Variant, 'visible' | 'sku' | 'barcode' | 'cost' | 'weight' | 'contents'> & {
    actual: number
    compareAt: number
  }
>

export interface VariantInput {
  id?: string
  choices: ChoiceReference[]
  values: VariantValues
  inventoryItem?: { id?: string; revision?: number; level: Level }
}

export function readMeasure(value: unknown, path: string): Measure | undefined {
  const measure = optionalObject(value, path)
  return (
    measure && {
      quantity: requireNumber(measure.quantity, `${path}.quantity`, { min: 0.01, max: MAX_AMOUNT }),
      measurementUnit: requireEnum(measure.measurementUnit, `${path}.measurementUnit`, UNITS),
    }
  )
}

export function readVariantValues(variant: Input, path: string): VariantValues {
  const nested = (key: string): Input => optionalObject(variant[key], `${path}.${key}`) ?? {}
  const amount = (parent: string, key: string): number | undefined => {
    const field = `${path}.${parent}.${key}`
    return optionalDecimal(optionalObject(nested(parent)[key], field)?.amount, `${field}.amount`)
  }
  const { weight, pricePerUnit } = nested('physicalProperties')
  const perUnit = `${path}.physicalProperties.pricePerUnit`
  return readAll<VariantValues>({
    visible: () => optionalBoolean(variant.visible, `${path}.visible`),
    sku: () => optionalString(variant.sku, `${path}.sku`, { min: 1, max: 40 }),
    barcode: () => optionalString(variant.barcode, `${path}.barcode`, { min: 1, max: 40 }),
    actual: () => amount('price', 'actualPrice'),
    compareAt: () => amount('price', 'compareAtPrice'),
    cost: () => amount('revenueDetails', 'cost'),
    weight: () => optionalAmount(weight, `${path}.physicalProperties.weight`),
    contents: () =>
      readMeasure(optionalObject(pricePerUnit, perUnit)?.settings, `${perUnit}.settings`),
  })
}

function readReference(entry: Input, path: string): ChoiceReference {
  const ids = optionalObject(entry.optionChoiceIds, `${path}.optionChoiceIds`)
  if (ids) return { by: 'id', option: ids.optionId, choice: ids.choiceId }
  const names = requireObject(entry.optionChoiceNames, `${path}.optionChoiceNames`)
  return { by: 'name', option: names.optionName, choice: names.choiceName }
}

export function readVariant(variant: Input, path: string, withInventory: boolean): VariantInput {
  const values = readVariantValues(variant, path)
  required(values.actual, `${path}.price.actualPrice.amount`)
  const itemPath = `${path}.inventoryItem`
  const item = withInventory ? optionalObject(variant.inventoryItem, itemPath) : undefined
  return {
    id: optionalString(variant.id, `${path}.id`, { min: 1, max: 36 }),
    choices: readEach(variant.choices, `${path}.choices`, { max: 6 }, readReference),
    values,
    inventoryItem: item && {
      id: optionalString(item.id, `${itemPath}.id`),
      revision: optionalInteger(item.revision, `${itemPath}.revision`),
      level: readLevel(item, itemPath),
    },
  }
}
