import type { Address } from '../cart/model'

export interface DeliveryMethod {
  code: string
  title: string
  deliveryTime: string
  price: number
  pickup: boolean
}

/** The app that offers the delivery methods: `carrierId` on V1, `appId` on V2. */
export const CARRIER_ID = 'ca771e70-0000-4000-8000-000000000001'

export const standardDelivery: DeliveryMethod = {
  code: 'standard',
  title: 'Standard shipping',
  deliveryTime: '3 to 5 working days',
  price: 5,
  pickup: false,
}

export const deliveryMethods: readonly DeliveryMethod[] = [
  standardDelivery,
  { code: 'express', title: 'Express', deliveryTime: 'Next working day', price: 15, pickup: false },
  { code: 'pickup', title: 'Store pickup', deliveryTime: 'In 2 hours', price: 0, pickup: true },
]

export function findDeliveryMethod(code: string | undefined): DeliveryMethod | undefined {
  return deliveryMethods.find((method) => method.code === code)
}

/** Tax rates are whole parts of this. */
export const RATE_SCALE = 100_000n

const taxRates = new Map([
  ['US-NY', 8875n],
  ['US-CA', 7250n],
  ['GB', 20_000n],
  ['DE', 19_000n],
  ['JP', 10_000n],
])

/** The rate of the address's subdivision, else of its country, else zero. */
export function taxRateAt({ country = '', subdivision = '' }: Address = {}): bigint {
  const region = subdivision.startsWith(`${country}-`) ? subdivision : `${country}-${subdivision}`
  return taxRates.get(region) ?? taxRates.get(country) ?? 0n
}

/** As the wire has it: "0.08875". */
export function rateText(rate: bigint): string {
  return String(Number(rate) / Number(RATE_SCALE))
}
