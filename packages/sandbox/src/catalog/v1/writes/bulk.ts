import { Hono } from 'hono'
import {
  optionalBoolean,
  optionalString,
  readStrings,
  requireInteger,
  requireNumber,
  requireObject,
} from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, endpointsOf, found } from '../../access'
import { runBulk } from '../../bulk'
import { MAX_AMOUNT, oneOf } from '../../input'
import type { Product } from '../../model'
import { labelOf } from '../../parts'
import { roundTo } from '../../prices'
import type { CatalogState } from '../../state'
import { setProductFields } from './edit'

const NUMERIC = ['price', 'cost', 'weight'] as const
type NumericProperty = (typeof NUMERIC)[number]

/** The fields to set on one product. Throws if this product cannot take the change. */
type Plan = (product: Product) => Partial<Product>

/** Sets the product's value, and moves those of the variants that have their own. */
function move(
  product: Product,
  property: NumericProperty,
  next: (current: number) => number,
): Partial<Product> {
  function checked(current: number): number {
    const value = next(current)
    if (value >= 0 && value <= MAX_AMOUNT) return value
    // Guess: the code `VALUE_OUT_OF_RANGE` is made up.
    throw applicationError(
      400,
      'VALUE_OUT_OF_RANGE',
      `The ${property} would become ${value}, outside 0 to ${MAX_AMOUNT}.`,
    )
  }
  // Guess: in a bulk adjustment, a cost or weight that was never set counts as 0.
  const fields: Partial<Product> = { [property]: checked(product[property] ?? 0) }
  if (product.variants.some((variant) => variant[property] !== undefined)) {
    fields.variants = product.variants.map((variant) => {
      const own = variant[property]
      return own === undefined ? variant : { ...variant, [property]: checked(own) }
    })
  }
  return fields
}

function readSet(value: unknown): Plan {
  const set = requireObject(value, 'set')
  const property = oneOf(set, 'set', [...NUMERIC, 'ribbon', 'brand'])
  const field = `set.${property}`
  if (property === 'ribbon' || property === 'brand') {
    const text = optionalString(set[property], field, { max: property === 'ribbon' ? 30 : 50 })
    return () => ({ [property]: labelOf(property, text) })
  }
  const target = requireNumber(set[property], field, { min: 0, max: MAX_AMOUNT })
  // Guess: when a bulk update sets a value, variants keep their distance from the product's.
  return (product) =>
    move(product, property, (current) => roundTo(current + target - (product[property] ?? 0), 4))
}

function readAdjustment(value: unknown, field: string): (current: number) => number {
  const adjustment = requireObject(value, field)
  if (oneOf(adjustment, field, ['amount', 'percentage']) === 'amount') {
    const amount = requireNumber(adjustment.amount, `${field}.amount`, {
      min: -MAX_AMOUNT,
      max: MAX_AMOUNT,
    })
    return (current) => roundTo(current + amount, 4)
  }
  const percentage = requireObject(adjustment.percentage, `${field}.percentage`)
  const rate = requireInteger(percentage.rate, `${field}.percentage.rate`, { min: -100, max: 1000 })
  const toInteger = optionalBoolean(percentage.roundToInt, `${field}.percentage.roundToInt`)
  return (current) => roundTo((current * (100 + rate)) / 100, toInteger ? 0 : 2)
}

function readAdjust(value: unknown): Plan {
  const adjust = requireObject(value, 'adjust')
  const property = oneOf(adjust, 'adjust', NUMERIC)
  const next = readAdjustment(adjust[property], `adjust.${property}`)
  // Guess: a bulk adjustment applies to each variant's own value.
  return (product) => move(product, property, next)
}

export function bulkWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')

  // Guess: an id that a bulk call names twice is changed twice.
  function run({ input, caller }: Call, plan: Plan): object {
    const ids = readStrings(input.ids, 'ids', { min: 1, max: 100 })
    return runBulk(
      ids,
      (id) => ({ id }),
      (id) => {
        const product = found(state.products.get(id), caller, 'product', id)
        setProductFields(state, caller, product, plan(product))
      },
    )
  }

  return new Hono()
    .post(
      '/update',
      write((call) => run(call, readSet(call.input.set))),
    )
    .post(
      '/adjust-properties',
      write((call) => run(call, readAdjust(call.input.adjust))),
    )
}
