import type { AppliedDiscountType } from '../../../ecom/enums'
import type { TranslatableString } from '../../../ecom/types/common'

/** A discount as plugins get it: one of the three sources, with a decimal string for its amount. */
export interface PluginDiscount {
  discountType?: AppliedDiscountType
  lineItemIds?: string[]
  coupon?: { id?: string; code?: string; name?: string; amount?: string }
  merchantDiscount?: { amount?: string }
  discountRule?: { id?: string; name?: TranslatableString; amount?: string }
}
