import type { OrderPrice, TranslatableString } from '../../ecom/types/common'
import type { SubscriptionSettings } from '../../ecom/types/line-item'
import type {
  Order,
  OrderDiscount,
  OrderFee,
  OrderLineItem,
  OrderShippingInfo,
} from '../../ecom/types/order'
import type { Revised } from './common'

/** A site has one, so it has no id. */
export interface OrdersSettings {
  createdDate?: string
  updatedDate?: string
  /** When a purchase takes its items out of stock. */
  inventoryUpdateTrigger?: 'ON_ORDER_PAID' | 'ON_ORDER_PLACED'
  createInvoice?: boolean
}

/** What orders, their drafts and subscription contracts have in common. */
type OrderTerms = Pick<
  Order,
  'buyerInfo' | 'billingInfo' | 'currency' | 'weightUnit' | 'priceSummary' | 'extendedFields'
>

type ContractTerms = Pick<
  Order,
  | 'lineItems'
  | 'buyerLanguage'
  | 'recipientInfo'
  | 'shippingInfo'
  | 'currencyConversionDetails'
  | 'taxIncludedInPrices'
  | 'appliedDiscounts'
  | 'additionalFees'
  | 'channelInfo'
  | 'customFields'
>

/** The terms from which each order of a subscription is made. */
export interface SubscriptionContract extends Revised, OrderTerms, ContractTerms {
  title?: string
  description?: string
  subscriptionSettings?: SubscriptionSettings
  activities?: {
    id?: string
    createdDate?: string
    activityType?: 'UNKNOWN_ACTIVITY_TYPE' | 'CHANGES_APPLIED'
    author?: { userId?: string; appId?: string }
  }[]
}

interface LineBeforeChange {
  quantityBeforeChange?: number
  priceBeforeChange?: OrderPrice
  priceDescriptionBeforeChange?: TranslatableString
}

interface DraftEdit<Before = Record<string, unknown>> {
  added?: boolean
  removed?: boolean
  changedDetails?: Before
}

interface DraftCharge {
  source?: 'ORIGINAL_ORDER' | 'AUTOMATIC' | 'CUSTOM'
  applied?: boolean
}

interface CommitSettings {
  sendNotificationsToBuyer?: boolean
  sendNotificationsToBusiness?: boolean
  sendNotificationsToCustomFulfillers?: boolean
  addActivitiesToOrder?: boolean
}

/** A merchant's edits to an order, or a new order, before they take effect. */
export interface DraftOrder extends OrderTerms {
  id: string
  createdDate?: string
  updatedDate?: string
  createdBy?: { userId?: string; appId?: string }
  status?: 'DRAFT' | 'COMMITTED'
  orderId?: string
  memberId?: string
  purchaseFlowId?: string
  lineItems?: (DraftEdit<LineBeforeChange> & { lineItem?: OrderLineItem })[]
  shippingInfo?: DraftEdit<{ shippingInfoBeforeChange?: OrderShippingInfo }> & {
    shippingInfo?: OrderShippingInfo
  }
  recipientInfo?: DraftEdit & Pick<Order, 'recipientInfo'>
  discounts?: (DraftCharge & { discount?: OrderDiscount })[]
  additionalFees?: (DraftCharge & { additionalFee?: OrderFee })[]
  taxInfo?: Order['taxInfo']
  balanceSummary?: Order['balanceSummary']
  commitSettings?: CommitSettings
}

/** A draft's edits, as they were applied to the order. */
export interface OrderCommit {
  order: Order
  draftOrderId?: string
  commitDate?: string
  commitSettings?: CommitSettings & {
    inventoryUpdates?: {
      lineItemId?: string
      actionType?: 'RESTOCK' | 'DECREASE'
      quantityChange?: number
    }[]
  }
  changes?: {
    lineItems?: {
      lineItemId?: string
      lineItemAdded?: boolean
      lineItemRemoved?: Partial<Omit<OrderLineItem, 'id'>>
      changedDetails?: LineBeforeChange
    }[]
    appliedDiscounts?: {
      discountId?: string
      editedDiscount?: OrderDiscount
      discountRemoved?: boolean
    }[]
    additionalFees?: {
      additionalFeeId?: string
      editedAdditionalFee?: OrderFee
      additionalFeeRemoved?: boolean
    }[]
    changedShippingInfo?: OrderShippingInfo
    shippingInfoRemoved?: boolean
  }
}
