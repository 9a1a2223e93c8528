import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { queryOrOptions } from '../../query/shapes'
import type { Shape } from '../../values/shape'
import type { DiscountScope, DiscountTrigger } from '../../webhooks/types/discounts'
import type { DiscountRuleInput } from '../discount-rules'
import {
  type DiscountRulesMethods,
  discountRules as uncheckedDiscountRules,
} from '../discount-rules'

const SCOPE: Shape<DiscountScope> = {
  id: true,
  type: true,
  catalogItemFilter: { catalogAppId: true, catalogItemIds: true },
  customFilter: { appId: true, params: true },
}
const TRIGGER: Shape<DiscountTrigger> = {
  triggerType: true,
  get and() {
    return { triggers: TRIGGER }
  },
  get or() {
    return { triggers: TRIGGER }
  },
  subtotalRange: { from: true, to: true, scopes: SCOPE },
  itemQuantityRange: { from: true, to: true, scopes: SCOPE },
  customerEligibility: { eligibilityType: true, individualMembersInfo: { memberIds: true } },
  customTrigger: { id: true, appId: true },
}
const RULE: Shape<DiscountRuleInput> = {
  name: true,
  active: true,
  activeTimeInfo: { start: true, end: true },
  trigger: TRIGGER,
  discounts: {
    values: {
      discountType: true,
      percentage: true,
      fixedAmount: true,
      fixedPrice: true,
      quantityBased: { configurations: { id: true, quantity: true, price: true } },
      targetType: true,
      specificItemsInfo: { scopes: SCOPE },
    },
  },
  tags: 'open',
  $read: 'createdDate',
}

/** Discounts that carts get without a coupon. They leave the catalog's prices alone. */
export const discountRules: Module<DiscountRulesMethods> = (context) =>
  checked(uncheckedDiscountRules(context), {
    createDiscountRule: [RULE],
    updateDiscountRule: [true, { ...RULE, revision: true }],
    queryDiscountRules: queryOrOptions({}),
  })
