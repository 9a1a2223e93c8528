import type { AddressWithContact, TrackingInfo } from '@handcart/core/ecom'

export interface Parcel {
  /** The idempotency key: booking it again must give the same parcel, and not a second one. */
  reference: string
  to: AddressWithContact
  lineItems: { id: string; quantity: number }[]
}

export type BookParcel = (parcel: Parcel) => Promise<Required<TrackingInfo>>

/** Stands in for your courier's API. */
export const bookParcel: BookParcel = async ({ reference }) => {
  const trackingNumber = `CR-${reference.slice(0, 8).toUpperCase()}`
  const trackingLink = `https://courier.example/track/${trackingNumber}`
  return { shippingProvider: 'Courier', trackingNumber, trackingLink }
}
