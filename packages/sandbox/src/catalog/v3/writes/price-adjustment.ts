import {
  type Input,
  optionalEnum,
  optionalObject,
  required,
  requireNumber,
} from '../../../kernel/body'
import { MAX_AMOUNT, oneOf } from '../../input'
import { type Money, roundTo } from '../../prices'
import { optionalDecimal, refusal, ruleViolation } from '../input'
import type { VariantValues } from './variant-input'

type Step = (amount: number) => number

/** `isDiscount` reads a reduction, which is given without a sign. */
function readStep(input: Input, key: string, isDiscount = false): Step | undefined {
  const given = optionalObject(input[key], key)
  if (!given) return undefined
  const sign = isDiscount ? -1 : 1
  if (oneOf(given, key, ['amount', 'percentage']) === 'amount') {
    const by = required(
      optionalDecimal(given.amount, `${key}.amount`, isDiscount ? 0 : -MAX_AMOUNT),
      `${key}.amount`,
    )
    return (amount) => amount + sign * by
  }
  const bounds = isDiscount ? { min: 0, max: 100 } : { min: -100, max: 1000 }
  const percentage = requireNumber(given.percentage, `${key}.percentage`, bounds)
  return (amount) => (amount * (100 + sign * percentage)) / 100
}

/** Guess: without `rounding`, nothing is rounded. */
function readRounding(money: Money, value: unknown): Step {
  const rounding = optionalEnum(value, 'rounding', [
    'NO_ROUNDING',
    'CURRENCY_PRECISION',
    'NEAREST_WHOLE_NUMBER',
  ])
  if (rounding === 'CURRENCY_PRECISION') return money.round
  return (amount) => roundTo(amount, rounding === 'NEAREST_WHOLE_NUMBER' ? 0 : 6)
}

/** Gives a variant's new amounts from its present ones. One that it lacks stays unset. */
export function readAdjustment(money: Money, input: Input): (now: VariantValues) => VariantValues {
  const round = readRounding(money, input.rounding)
  const [actual, compareAt, cost] = ['actualPrice', 'compareAtPrice', 'cost'].map((key) =>
    readStep(input, key),
  )
  const discount = readStep(input, 'compareAtPriceDiscount', true)
  if (!(actual ?? compareAt ?? cost ?? discount))
    throw ruleViolation(
      'actualPrice',
      'NO_VARIANT_ADJUSTMENTS_PASSED',
      'or another adjustment is needed',
    )
  if (discount && (actual ?? compareAt))
    throw ruleViolation(
      'compareAtPriceDiscount',
      'INVALID_PRICES_ADJUSTMENTS',
      'cannot be sent with another change of price',
    )

  function moved(
    amount: number | undefined,
    step: Step | undefined,
    name: string,
  ): number | undefined {
    if (amount === undefined || !step) return amount
    const next = round(step(amount))
    if (next >= 0 && next <= MAX_AMOUNT) return next
    throw refusal(
      `ADJUSTED_${name}_OUT_OF_RANGE`,
      `The amount would become ${next}, outside 0 to ${MAX_AMOUNT}.`,
    )
  }

  return (now) => {
    // A discount starts from the compare-at price, so it drops an earlier markdown.
    const former = discount ? (now.compareAt ?? now.actual) : now.compareAt
    return {
      actual: moved(discount ? former : now.actual, discount ?? actual, 'ACTUAL_PRICE'),
      compareAt: moved(former, compareAt, 'COMPARE_AT_PRICE'),
      cost: moved(now.cost, cost, 'COST'),
    }
  }
}
