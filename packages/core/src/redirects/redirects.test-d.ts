import { expectTypeOf, it } from 'vitest'
import type { RedirectSession, RedirectsMethods } from './index'

declare const api: RedirectsMethods

it('takes exactly one intent', () => {
  expectTypeOf(api.createRedirectSession({ login: {} })).resolves.toEqualTypeOf<RedirectSession>()
  // @ts-expect-error No intent.
  api.createRedirectSession({ callbacks: {} })
  // @ts-expect-error Two intents.
  api.createRedirectSession({ login: {}, logout: { clientId: 'client-1' } })
  // @ts-expect-error The members area is no intent.
  api.createRedirectSession({ membersAccount: { section: 'ORDERS' } })
})

it('takes the fields of each intent', () => {
  const slotAvailability = { slot: { serviceId: 'service-1', startDate: new Date() } }
  api.createRedirectSession({ bookingsCheckout: { slotAvailability, timezone: 'UTC' } })
  api.createRedirectSession({ bookingsBook: { resourceId: 'resource-1' } })
  api.createRedirectSession({ eventsCheckout: { reservationId: 'seat-1', eventSlug: 'launch' } })
  api.createRedirectSession({ paidPlansCheckout: { planId: 'plan-1' } })
  api.createRedirectSession({ storesProduct: { productSlug: 'mug' } })
  api.createRedirectSession({ logout: { clientId: 'client-1' } })
  api.createRedirectSession({
    ecomCheckout: { checkoutId: 'cart-1' },
    callbacks: { postFlowUrl: '', thankYouPageUrl: '', cartPageUrl: '' },
    preferences: { useGenericWixPages: true, maintainIdentity: true },
  })
  api.createRedirectSession({
    auth: {
      prompt: 'none',
      authRequest: {
        clientId: 'client-1',
        redirectUri: 'https://shop.example/callback',
        codeChallenge: 'challenge',
        codeChallengeMethod: 'S256',
        responseMode: 'web_message',
        responseType: 'code',
        scope: 'offline_access',
        state: 'state-1',
        sessionToken: 'session-1',
      },
    },
  })
})
