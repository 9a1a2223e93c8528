import nock from 'nock'
import { describe, expect, it } from 'vitest'
import { describeCalls, HOST, wireClient } from '../../test/wire'
import { redirects } from './index'

const PATH = '/_api/redirects-api/v1/redirect-session'
const redirectSession = {
  id: 'session-1',
  fullUrl: 'https://shop.example/go?to=1',
  urlDetails: { endpoint: 'https://shop.example/go' },
  sessionToken: 'token-1',
}
const extras = {
  callbacks: { postFlowUrl: 'https://shop.example/' },
  preferences: { maintainIdentity: true },
}
const intents = {
  ecomCheckout: { checkoutId: 'cart-1' },
  ecomOrderPaymentRequest: { paymentRequestId: 'request-1' },
  storesProduct: { productSlug: 'blue-mug' },
  bookingsCheckout: { timezone: 'UTC', slotAvailability: { slot: { serviceId: 'service-1' } } },
  bookingsBook: { resourceId: 'resource-1' },
  eventsCheckout: { reservationId: 'reservation-1', eventSlug: 'launch' },
  paidPlansCheckout: { planId: 'plan-1' },
  login: {},
  logout: { clientId: 'client-1' },
  auth: { authRequest: { clientId: 'client-1', responseMode: 'query' }, prompt: 'none' },
}
const create = (options) => wireClient().use(redirects).createRedirectSession(options)

describe('createRedirectSession', () => {
  describeCalls(
    redirects,
    Object.entries(intents).map(([name, intent]) => ({
      name: `sends ${name}`,
      call: (api) => api.createRedirectSession({ [name]: intent, ...extras }),
      request: `POST ${PATH}`,
      body: { [name]: intent, ...extras },
      answer: { redirectSession },
      result: redirectSession,
    })),
  )

  it.each([[undefined], [null], [extras]])(
    'refuses %j, which has no intent, and lists them',
    async (options) => {
      await expect(create(options)).rejects.toMatchObject({
        kind: 'usage',
        message: `A redirect takes exactly one of ${Object.keys(intents).join(', ')}`,
      })
    },
  )

  it('refuses two intents and names them', async () => {
    await expect(create({ login: {}, logout: intents.logout })).rejects.toMatchObject({
      kind: 'usage',
      message: 'A redirect takes exactly one of login, logout',
    })
  })

  it('does not count an intent that is undefined', async () => {
    nock(HOST).post(PATH, { login: {} }).reply(200, { redirectSession })
    await expect(create({ login: {}, logout: undefined })).resolves.toEqual(redirectSession)
  })

  it.each([[''], [{}], [{ redirectSession: { id: 'session-1', fullUrl: '' } }]])(
    'rejects the answer %j, which has no URL',
    async (answer) => {
      nock(HOST).post(PATH).reply(200, answer)
      await expect(create({ login: {} })).rejects.toMatchObject({
        name: 'HandcartError',
        message: 'Url was not successfully created for this request',
      })
    },
  )

  it.each([
    ['system', { message: 'No Public URL Found' }],
    ['application', { details: { applicationError: { description: 'No Public URL Found' } } }],
  ])('adds a hint to the %s error of an unpublished site', async (kind, body) => {
    nock(HOST).post(PATH).reply(500, body, { 'x-wix-request-id': 'request-7' })
    await expect(create({ login: {} })).rejects.toMatchObject({
      kind,
      status: 500,
      requestId: 'request-7',
      message: expect.stringMatching(/No Public URL Found.*Publish the Wix site/),
    })
  })

  it('adds no hint to another failure', async () => {
    nock(HOST).post(PATH).reply(500, { message: 'Broken' })
    await expect(create({ login: {} })).rejects.toThrow(/Broken$/)
  })
})
