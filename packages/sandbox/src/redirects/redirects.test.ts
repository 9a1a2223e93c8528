import { expect, it } from 'vitest'
import { arrive, authIntent, CALLBACK, errorOf, REDIRECT, SEEDED } from '../../test/shopper'

const callbacks = { postFlowUrl: 'https://shop.example/back' }

it.each([
  [{ bookingsCheckout: { slotAvailability: {} } }, 'Booking checkout'],
  [{ bookingsBook: {} }, 'Book a service'],
  [{ eventsCheckout: { reservationId: 'r', eventSlug: 'launch' } }, 'launch'],
  [{ paidPlansCheckout: { planId: 'gold-plan' } }, 'gold-plan'],
  [{ ecomOrderPaymentRequest: { paymentRequestId: 'p' } }, 'Order payment'],
  [{ storesProduct: { productSlug: 'canvas-tote' } }, 'canvas-tote'],
])('gives %j a page that leads back', async (intent, text) => {
  const { hostedUrl, open } = await arrive()
  const { body } = await open(await hostedUrl({ ...intent, callbacks }))
  expect(body).toContain(text)
  expect(body).toContain(`href="${callbacks.postFlowUrl}"`)
})

it('leads from a cart to an order', async () => {
  const { sandbox, visitor, hostedUrl } = await arrive()
  const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
  const appId = '215238eb-22a5-4c36-9e7b-e7c08025e04e'
  const { body } = await visitor('/ecom/v2/carts/current/add-line-items', {
    catalogItems: [{ catalogReference: { appId, catalogItemId: mug?.id }, quantity: 1 }],
  })
  const url = await hostedUrl({
    ecomCheckout: { checkoutId: body.cart.id },
    callbacks: { thankYouPageUrl: 'http://localhost:3000/thanks' },
  })
  const { orderId, redirectUrl } = await sandbox.shop.completeCheckout(url)
  expect(redirectUrl).toBe(`http://localhost:3000/thanks?orderId=${orderId}`)
})

it('returns from a plain login with no code', async () => {
  const { hostedUrl, submit } = await arrive()
  const done = await submit(await hostedUrl({ login: {}, callbacks }), SEEDED)
  expect(done.headers.get('location')).toBe(callbacks.postFlowUrl)
})

it('gives the URL in parts too, with the extra parameters, on either path', async () => {
  const { visitor, open } = await arrive()
  const preferences = { additionalQueryParameters: { lang: 'e&n', ticket: 'mine' } }
  const { body } = await visitor('/headless/v1/redirect-session', { login: {}, preferences })
  const { fullUrl, urlDetails } = body.redirectSession
  expect(new URL(fullUrl).searchParams.get('lang')).toBe('e&n')
  const rebuilt = `${urlDetails.endpoint}?${new URLSearchParams(urlDetails.searchParams)}`
  expect([(await open(fullUrl)).status, (await open(rebuilt)).status]).toEqual([200, 200])
})

it.each([
  [{ callbacks }, 'intent'],
  [{ login: {}, bookingsBook: {} }, 'intent'],
  [{ login: true }, 'login'],
  [{ ecomCheckout: {} }, 'ecomCheckout.checkoutId'],
  [{ paidPlansCheckout: {} }, 'paidPlansCheckout.planId'],
  [{ logout: { clientId: 'other' } }, 'logout.clientId'],
])('refuses %j', async (session, field) => {
  expect(errorOf(await (await arrive()).visitor(REDIRECT, session))).toEqual([400, field])
})

it.each([
  ['clientId', 'other'],
  ['responseType', 'token'],
  ['responseMode', 'form_post'],
  ['codeChallengeMethod', 'plain'],
  ['codeChallenge', `${'a'.repeat(43)}=`],
  ['redirectUri', undefined],
  ['redirectUri', 'http://shop.example/callback'],
  ['redirectUri', 'https://shop.example.other.example/'],
])('refuses an authorization request whose %s is %s', async (name, value) => {
  const { sandbox, visitor } = await arrive()
  const answer = await visitor(REDIRECT, authIntent(sandbox, { [name]: value }))
  expect(errorOf(answer)).toEqual([400, `auth.authRequest.${name}`])
})

it('matches listed redirect URIs exactly', async () => {
  const { sandbox, visitor } = await arrive({ redirectUris: [CALLBACK] })
  const status = async (redirectUri: string) =>
    (await visitor(REDIRECT, authIntent(sandbox, { redirectUri }))).status
  expect(await status(CALLBACK)).toBe(200)
  expect(await status(`${CALLBACK}/`)).toBe(400)
  expect(await status('http://localhost/callback')).toBe(400)
})

it.each(['https://shop.example/', 'https://mine.example@other.example/'])(
  'takes a callback to %s, and answers 403 when the shopper returns',
  async (postFlowUrl) => {
    const { hostedUrl, submit, open } = await arrive({ redirectDomains: ['Mine.example'] })
    const done = await submit(await hostedUrl({ login: {}, callbacks: { postFlowUrl } }), SEEDED)
    const { status, body } = await open(done.headers.get('location'))
    expect(status).toBe(403)
    expect(body).toContain(`<code>${new URL(postFlowUrl).hostname}</code> is not an allowed`)
  },
)

it('returns to an allowed domain on any port', async () => {
  const { hostedUrl, submit } = await arrive({ redirectDomains: ['Mine.example'] })
  const postFlowUrl = 'https://mine.example:8443/a'
  const done = await submit(await hostedUrl({ login: {}, callbacks: { postFlowUrl } }), SEEDED)
  expect(done.headers.get('location')).toBe(postFlowUrl)
})

it.each(['ftp://shop.example/', '/relative'])('refuses a callback to %s', async (cartPageUrl) => {
  const answer = await (await arrive()).visitor(REDIRECT, { login: {}, callbacks: { cartPageUrl } })
  expect(errorOf(answer)).toEqual([400, 'callbacks.cartPageUrl'])
})

it('needs credentials and a published site', async () => {
  const { open, visitor } = await arrive({ published: false })
  expect((await open(REDIRECT, { login: {} })).status).toBe(401)
  expect(await visitor(REDIRECT, { login: {} })).toMatchObject({
    status: 500,
    body: { message: 'No Public URL Found' },
  })
})
