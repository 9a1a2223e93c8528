import type { DiscountRuleStatus } from '../enums'
import type { EntityTags, Revised } from './common'

/** The items that a rule looks at. */
export interface DiscountScope {
  id?: string
  type?: 'CATALOG_ITEM' | 'CUSTOM_FILTER'
  catalogItemFilter?: { catalogAppId?: string; catalogItemIds?: string[] }
  customFilter?: { appId?: string; params?: Record<string, unknown> }
}

/** The condition of a rule. `triggerType` tells which of the other fields is set. */
export interface DiscountTrigger {
  triggerType?:
    | 'AND'
    | 'OR'
    | 'SUBTOTAL_RANGE'
    | 'ITEM_QUANTITY_RANGE'
    | 'CUSTOMER_ELIGIBILITY'
    | 'CUSTOM'
  and?: { triggers?: DiscountTrigger[] }
  or?: { triggers?: DiscountTrigger[] }
  subtotalRange?: { from?: string; to?: string; scopes?: DiscountScope[] }
  itemQuantityRange?: { from?: number; to?: number; scopes?: DiscountScope[] }
  customerEligibility?: {
    eligibilityType?: 'INDIVIDUAL_MEMBERS'
    individualMembersInfo?: { memberIds?: string[] }
  }
  customTrigger?: { id?: string; appId?: string }
}

/** What a rule takes off. `discountType` tells which of the four amounts is set. */
export interface DiscountRuleValue {
  discountType?: 'PERCENTAGE' | 'FIXED_AMOUNT' | 'FIXED_PRICE' | 'QUANTITY_BASED'
  percentage?: number
  fixedAmount?: string
  fixedPrice?: string
  quantityBased?: { configurations?: { id?: string; quantity?: number; price?: string }[] }
  targetType?: 'SPECIFIC_ITEMS'
  specificItemsInfo?: { scopes?: DiscountScope[] }
}

/** A discount that applies by itself, with no coupon. */
export interface DiscountRule extends Revised {
  name?: string
  active?: boolean
  status?: DiscountRuleStatus
  activeTimeInfo?: { start?: string; end?: string }
  trigger?: DiscountTrigger
  discounts?: { values?: DiscountRuleValue[] }
  usageCount?: number
  tags?: EntityTags
}
