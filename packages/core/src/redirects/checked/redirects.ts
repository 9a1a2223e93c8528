import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { type RedirectsMethods, redirects as uncheckedRedirects } from '../redirects'

/** Sends shoppers to Wix's hosted pages, such as checkout and login, and back. */
export const redirects: Module<RedirectsMethods> = (context) =>
  checked(
    uncheckedRedirects(context),
    {
      createRedirectSession: [
        {
          ecomCheckout: { checkoutId: true },
          ecomOrderPaymentRequest: { paymentRequestId: true },
          storesProduct: { productSlug: true },
          bookingsCheckout: { slotAvailability: 'open', timezone: true },
          bookingsBook: { resourceId: true },
          eventsCheckout: { reservationId: true, eventSlug: true },
          paidPlansCheckout: { planId: true, checkoutData: true },
          login: true,
          logout: { clientId: true },
          auth: { authRequest: 'open', prompt: true },
          callbacks: {
            postFlowUrl: true,
            thankYouPageUrl: true,
            cartPageUrl: true,
            loginUrl: true,
            bookingsServiceListUrl: true,
            planListUrl: true,
          },
          preferences: {
            useGenericWixPages: true,
            maintainIdentity: true,
            additionalQueryParameters: true,
            checkIfPublish: true,
          },
          origin: true,
        },
      ],
    },
    { asCallbacks: true },
  )
