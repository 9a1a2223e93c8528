import type { ErrorDetails } from '../../errors/error'

export interface TrackingInfo {
  trackingNumber?: string
  shippingProvider?: string
  /** Made for `fedex`, `ups`, `usps`, `dhl` and `canadaPost`. Any other provider must bring one. */
  trackingLink?: string
}

/** One shipment or handover, of some of an order's lines. */
export interface Fulfillment {
  id: string
  createdDate?: string
  lineItems?: { id?: string; quantity?: number }[]
  trackingInfo?: TrackingInfo
  customInfo?: { fieldsData?: Record<string, string> }
  /** `Pending`, `Accepted`, `Ready`, `In_Delivery` or `Fulfilled`. It has no effect on the order. */
  status?: string
  completed?: boolean
}

export interface OrderFulfillments {
  orderId: string
  fulfillments?: Fulfillment[]
}

/** The lines of a fulfillment cannot change: delete it and create another. */
export type FulfillmentUpdate = Omit<Fulfillment, 'id' | 'createdDate' | 'lineItems'>

export interface NewFulfillment extends FulfillmentUpdate {
  /** Up to 300 of the order's lines. Without a quantity, all that is left of the line. */
  lineItems: { id: string; quantity?: number }[]
}

export interface CreatedFulfillment {
  fulfillmentId: string
  orderWithFulfillments: OrderFulfillments
}

export interface BulkFulfillmentsResult {
  results?: {
    itemMetadata?: {
      /** The order's id. */
      id?: string
      /** Wix leaves out 0. */
      originalIndex?: number
      success?: boolean
      error?: ErrorDetails['applicationError']
    }
    ordersWithFulfillments?: OrderFulfillments
  }[]
  bulkActionMetadata?: {
    totalSuccesses?: number
    totalFailures?: number
    undetailedFailures?: number
  }
}
