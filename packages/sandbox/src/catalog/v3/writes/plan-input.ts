import {
  type Input,
  optionalBoolean,
  optionalInteger,
  optionalObject,
  optionalString,
  required,
  requireEnum,
  requireNumber,
  requireString,
} from '../../../kernel/body'
import type { Discount, Product, Subscription } from '../../model'
import { optionalDecimal, readEach } from '../input'

function readDiscount(value: unknown, path: string): Discount | undefined {
  const discount = optionalObject(value, path)
  if (!discount) return undefined
  const type = requireEnum(discount.type, `${path}.type`, ['AMOUNT', 'PERCENT'])
  const off =
    type === 'PERCENT'
      ? requireNumber(discount.percentOff, `${path}.percentOff`, { min: 0.1, max: 99.9 })
      : required(optionalDecimal(discount.amountOff, `${path}.amountOff`), `${path}.amountOff`)
  return { type, value: off }
}

function readPlan(plan: Input, path: string): Subscription {
  return {
    id: optionalString(plan.id, `${path}.id`) ?? crypto.randomUUID(),
    title: requireString(plan.title, `${path}.title`, { max: 20 }),
    description: optionalString(plan.description, `${path}.description`, { max: 60 }) ?? '',
    frequency: requireEnum(plan.frequency, `${path}.frequency`, ['DAY', 'WEEK', 'MONTH', 'YEAR']),
    interval: optionalInteger(plan.interval, `${path}.interval`, { min: 1, max: 50 }) ?? 1,
    billingCycles: optionalInteger(plan.billingCycles, `${path}.billingCycles`, {
      min: 2,
      max: 999,
    }),
    discount: readDiscount(plan.discount, `${path}.discount`),
    hidden: optionalBoolean(plan.visible, `${path}.visible`) === false,
  }
}

export function readPlans(
  value: unknown,
  path: string,
): Pick<Product, 'subscriptions' | 'needsPlan'> | undefined {
  const details = optionalObject(value, path)
  return (
    details && {
      subscriptions: readEach(
        details.subscriptions,
        `${path}.subscriptions`,
        { min: 1, max: 6 },
        readPlan,
      ),
      needsPlan: !optionalBoolean(details.allowOneTimePurchases, `${path}.allowOneTimePurchases`),
    }
  )
}
