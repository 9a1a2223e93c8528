import { allCategoryIdsOf } from '../membership'
import type { Product } from '../model'
import { applyDiscount } from '../prices'
import type { CatalogState } from '../state'
import type { AppliedRule } from '../store-types'
import { type RuleEffect, type Scope, statusOf } from './model'

function covers(
  state: CatalogState,
  { productIds, collectionIds }: Scope,
  product: Product,
): boolean {
  if (!collectionIds) return productIds?.includes(product.id) ?? true
  return allCategoryIdsOf(state, product).some((id) => collectionIds.includes(id))
}

function lowered(price: number, { type, value }: RuleEffect): number {
  if (type === 'FIXED_PRICE') return Math.min(price, value)
  return applyDiscount(price, { type: type === 'PERCENTAGE' ? 'PERCENT' : 'AMOUNT', value })
}

/** Rules stack. Guess: discount rules apply oldest first, each on what the one before has left. */
export function applyRules(
  state: CatalogState,
  product: Product,
  unitPrice: number,
): { price: number; applied: AppliedRule[] } {
  const { money, context } = state
  const applied: AppliedRule[] = []
  let price = unitPrice
  for (const rule of state.discountRules.all()) {
    const isOn = rule.active && statusOf(rule, context.clock.now()) === 'LIVE'
    if (!isOn || !rule.effect.scopes.some((scope) => covers(state, scope, product))) continue
    const next = money.round(lowered(price, rule.effect))
    if (next >= price) continue
    applied.push({ id: rule.id, name: rule.name, amount: money.round(price - next) })
    price = next
  }
  return { price, applied }
}
