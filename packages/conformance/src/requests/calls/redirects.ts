import type { Calls } from './samples'

const slot = { serviceId: 'service-1', startDate: '2030-01-02T10:00:00', resource: { id: 'r-1' } }
const intents = {
  ecomCheckout: { checkoutId: 'checkout-1' },
  ecomOrderPaymentRequest: { paymentRequestId: 'request-1' },
  storesProduct: { productSlug: 'blue-mug' },
  bookingsCheckout: { timezone: 'America/New_York', slotAvailability: { slot } },
  bookingsBook: { resourceId: 'resource-1' },
  eventsCheckout: { reservationId: 'reservation-1', eventSlug: 'launch' },
  paidPlansCheckout: { planId: 'plan-1' },
  login: {},
  logout: { clientId: 'c-1' },
  auth: { authRequest: { clientId: 'c-1', responseMode: 'query' }, prompt: 'login' },
}
const callbacks = { postFlowUrl: 'https://shop.example/', cartPageUrl: 'https://shop.example/cart' }
const createRedirectSession = Object.entries(intents).map(([intent, value]) => [
  { [intent]: value, callbacks, preferences: { maintainIdentity: true } },
])

export const redirects: Calls = { redirects: { createRedirectSession } }
