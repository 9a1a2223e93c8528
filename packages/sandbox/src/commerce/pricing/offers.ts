export interface Coupon {
  id: string
  code: string
  name: string
  percentOff?: number
  amountOff?: number
  freeShipping?: boolean
  expired?: boolean
  minimumSubtotal?: number
}

export interface GiftCard {
  id: string
  code: string
  /** What is left on it, in minor units. */
  balance: bigint
}

const coupons: readonly Coupon[] = [
  { code: 'SAVE10', name: 'Ten percent off', percentOff: 10 },
  { code: 'FIVEOFF', name: 'Five off', amountOff: 5 },
  { code: 'FREESHIP', name: 'Free shipping', freeShipping: true },
  { code: 'EXPIRED', name: 'Last season', percentOff: 20, expired: true },
  { code: 'OVER100', name: 'Fifteen off a hundred', amountOff: 15, minimumSubtotal: 100 },
].map((coupon, index) => ({ id: `c0090000-0000-4000-8000-00000000000${index + 1}`, ...coupon }))

export function findCoupon(code: string): Coupon | undefined {
  // Guess: coupon codes match whatever their case.
  return coupons.find((coupon) => coupon.code === code.toUpperCase())
}

/** The shop's one gift card, which orders spend. */
export function createGiftCard(balance: bigint): GiftCard {
  return { id: '91f70000-0000-4000-8000-000000000001', code: 'GIFT-0001', balance }
}

export function obfuscatedCode({ code }: GiftCard): string {
  return `****-${code.slice(-4)}`
}
