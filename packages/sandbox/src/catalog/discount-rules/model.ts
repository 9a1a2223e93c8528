import type { Entity } from '../model'

/** Products named by id or by collection. Without either, every product. */
export interface Scope {
  productIds?: string[]
  collectionIds?: string[]
}

export interface RuleEffect {
  type: 'PERCENTAGE' | 'FIXED_AMOUNT' | 'FIXED_PRICE'
  value: number
  scopes: Scope[]
}

/** An automatic discount, which lowers what a cart charges and leaves prices alone. */
export interface DiscountRule extends Entity {
  name: string
  active: boolean
  start?: number
  end?: number
  effect: RuleEffect
  /** As the merchant sent them. */
  discounts: object
}

export function statusOf({ start, end }: DiscountRule, now: number): string {
  if (start !== undefined && now < start) return 'PENDING'
  return end !== undefined && now >= end ? 'EXPIRED' : 'LIVE'
}
