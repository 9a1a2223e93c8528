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
