import { assertType, it } from 'vitest'
import type { Address, Cart, CartTotalsEstimate, CurrentCartMethods } from './index'

// A literal with a field that its type lacks does not compile, so each one pins its fields.
// Those of carts, checkouts and orders are pinned with their events, in the webhooks entry.

declare const api: CurrentCartMethods
declare const cart: Cart

const address: Address = {
  country: 'US',
  countryFullname: 'United States',
  subdivision: 'US-NY',
  subdivisionFullname: 'New York',
  city: 'New York',
  postalCode: '10001',
  streetAddress: { name: 'Example St', number: '1', apt: '2' },
  addressLine: '1 Example St',
  addressLine2: 'Apt 2',
  formattedAddress: '1 Example St, New York',
  geocode: { latitude: 40.75, longitude: -73.99 },
}

it('takes every field of a V1 cart edit', () => {
  const lineItems = [{ catalogReference: { appId: 'app', catalogItemId: 'mug' }, quantity: 1 }]
  const customLineItems = [{ productName: {}, itemType: {}, quantity: 1, price: '2' }]
  api.addToCurrentCart({ lineItems, customLineItems, businessLocationId: 'shop' })
  api.updateCurrentCart({
    lineItems,
    customLineItems,
    cartInfo: { contactInfo: { address } },
    couponCode: 'SAVE10',
    merchantDiscounts: [{ amount: '5.00' }],
    cartFieldmask: ['contactInfo'],
  })
  // @ts-expect-error Lines have a field of their own.
  api.updateCurrentCart({ cartInfo: { lineItems: [] } })
})

it('takes every field of a checkout and an estimate', () => {
  const selectedShippingOption = { code: 'standard' }
  api.createCheckoutFromCurrentCart({
    channelType: 'WEB',
    email: 'ada@example.com',
    shippingAddress: address,
    billingAddress: address,
    selectedShippingOption,
  })
  api.estimateCurrentCartTotals({
    shippingAddress: address,
    billingAddress: address,
    selectedShippingOption,
    selectedMemberships: { memberships: [] },
    calculateTax: true,
    calculateShipping: true,
  })
  // @ts-expect-error A checkout needs its channel.
  api.createCheckoutFromCurrentCart({ email: 'ada@example.com' })
})

it('declares the parts of an estimate', () => {
  assertType<CartTotalsEstimate>({
    cart,
    shippingInfo: {
      selectedCarrierServiceOption: { logistics: { deliveryTimeSlot: { from: '', to: '' } } },
    },
    membershipOptions: { eligibleMemberships: [], invalidMemberships: [] },
    appliedDiscounts: [{ merchantDiscount: { percentage: 10 } }],
  })
})
