import { currencyDigits } from '../../../money/currency'
import { isBelow, percentOff, roundAmount, sumAmounts } from '../../../money/decimal'
import type { SubscriptionFrequency } from '../../../stores/enums-v3'
import type { Money } from '../../types'
import { withCartItem } from '../cards'
import type { CatalogProduct } from '../product-types'
import { ignoreDenial } from '../refusals'
import { toMoney } from '../shapes'
import type { SourceContext } from '../source'

interface SubscriptionOption {
  id: string
  hidden?: boolean
  title?: string
  description?: string
  subscriptionSettings?: {
    frequency?: SubscriptionFrequency
    interval?: number
    billingCycles?: number
  }
  discount?: { type?: string; value?: number }
}

type Plans = [
  options: { subscriptionOptions?: SubscriptionOption[] },
  oneTime: { allowed?: boolean },
]

/** V1 keeps plans in a service of their own. Where shoppers may not read it, there are none. */
export function readPlans({ service }: SourceContext, id: string): Promise<Plans | undefined> {
  const { get } = service('subscriptionOptions')
  const params = { id }
  const reads: [Promise<Plans[0]>, Promise<Plans[1]>] = [
    get('/v1/subscription-options/byProduct/{id}', { params }),
    get('/v1/subscription-options/product/{id}/oneTimePurchasesStatus', { params }),
  ]
  return Promise.all(reads).catch(ignoreDenial)
}

/** V1 gives a plan's discount and not its price. */
function planPrice({ amount, currency }: Money, { discount }: SubscriptionOption): Money {
  const { type, value = 0 } = discount ?? {}
  const off = toMoney(value).amount
  const digits = currencyDigits(currency)
  const price =
    type === 'PERCENT'
      ? percentOff(amount, off, digits)
      : roundAmount(
          sumAmounts([
            [amount, 1],
            [off, -1],
          ]),
          digits,
        )
  return toMoney(isBelow(price, '0') ? '0' : price, currency)
}

export function withPlans(
  product: CatalogProduct,
  [{ subscriptionOptions = [] }, { allowed }]: Plans,
): CatalogProduct {
  const offered = subscriptionOptions.filter(({ hidden }) => !hidden)
  if (!offered.length) return product
  return withCartItem({
    ...product,
    plans: offered.map(({ id, title = '', description, subscriptionSettings: settings }) => ({
      id,
      name: title,
      description: description || undefined,
      frequency: settings?.frequency,
      interval: settings?.interval || 1,
      billingCycles: settings?.billingCycles || undefined,
    })),
    planRequired: !allowed,
    variants: product.variants.map((variant) => ({
      ...variant,
      planPrices: Object.fromEntries(offered.map((it) => [it.id, planPrice(variant.price, it)])),
    })),
  })
}
