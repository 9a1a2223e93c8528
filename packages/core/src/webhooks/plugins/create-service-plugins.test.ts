import { createSigner } from '@handcart/sandbox'
import { describe, expect, it, vi } from 'vitest'
import { createServicePlugins, ServicePluginError } from '../index'
import { nowInSeconds, post, signOrder } from '../test/receiver'

const appId = 'app-1'
const signer = await createSigner({ appId })
const RATES = 'ECOM_SHIPPING_RATES'
const sign = (componentType = RATES, claims = {}) =>
  signer.signPluginCall(
    { componentType, request: { lineItems: [] }, metadata: { currency: 'EUR' } },
    claims,
  )

function provider(type = RATES, name = 'getShippingRates') {
  const onError = vi.fn()
  const method = vi.fn()
  const plugins = createServicePlugins({ publicKey: signer.publicKey, appId, onError })
  const remove = plugins.provide(type as never, { [name]: method } as never)
  const call = async (token: Promise<string>, path = '/v1/getRates') => {
    const answer = await plugins.handle(post(await token, path))
    return [answer.status, await answer.text()]
  }
  return { plugins, method, onError, remove, call }
}

describe('routing', () => {
  it.each([
    ['ECOM_ADDITIONAL_FEES', 'calculateAdditionalFees', '/v1/calculate-additional-fees'],
    ['ECOM_CATALOG', 'getCatalogItems', '/get-catalog-items'],
    ['ECOM_DISCOUNTS_TRIGGER', 'listTriggers', '/v1/list-triggers'],
    ['ECOM_DISCOUNTS_TRIGGER', 'getEligibleTriggers', '/v1/get-eligible-triggers'],
    ['ECOM_DISCOUNTS', 'getEligibleDiscounts', '/v1/eligible-discounts'],
    ['GIFT_CARDS_PROVIDER', 'getBalance', '/v1/balance'],
    ['GIFT_CARDS_PROVIDER', 'redeem', '/v1/redeem'],
    ['GIFT_CARDS_PROVIDER', '_void', '/v1/void'],
    ['ECOM_INVENTORY', 'decrementAvailability', '/v1/decrement'],
    ['ECOM_INVENTORY', 'incrementAvailability', '/v1/increment'],
    ['ECOM_MEMBERSHIPS', 'listEligibleMemberships', '/v1/list-eligible-memberships'],
    ['ECOM_MEMBERSHIPS', 'listExistingMemberships', '/v1/list-existing-memberships'],
    ['ECOM_MEMBERSHIPS', 'listPurchasablePlans', '/v1/list-purchasable-plans'],
    ['ECOM_MEMBERSHIPS', 'chargeMembership', '/v1/charge-membership'],
    ['ECOM_MEMBERSHIPS', 'getMembershipVoidability', '/v1/get-voidability'],
    ['ECOM_MEMBERSHIPS', 'voidMembershipCharge', '/v1/void-membership-charge'],
    ['ECOM_PAYMENT_SETTINGS', 'getPaymentSettings', '/v1/payment-settings'],
    ['ECOM_RECOMMENDATIONS_PROVIDER', 'getRecommendations', '/v1/get-recommendations'],
    ['ECOM_SHIPPING_RATES', 'getShippingRates', '/v1/getRates'],
    ['TAX_CALCULATION_PROVIDER', 'calculateTax', '/v1/calculate-tax'],
    ['ECOM_VALIDATIONS', 'getValidationViolations', '/v1/get-violations'],
  ])('%s.%s', async (type, name, suffix) => {
    const { method, call } = provider(type, name)
    method.mockResolvedValue({ name })
    expect(await call(sign(type), `/api/plugins${suffix}`)).toEqual([200, `{"name":"${name}"}`])
    expect(method.mock.calls).toMatchObject([
      [{ request: { lineItems: [] }, metadata: { currency: 'EUR' } }],
    ])
  })

  it.each([
    ['/v1/getRates/', 200],
    ['/v1/getRates?key=1', 200],
    ['/other?next=/v1/getRates', 404],
    ['/v1/get-violations', 404],
  ])('goes by the path alone: %s', async (path, status) => {
    expect((await provider().call(sign(RATES.toLowerCase()), path))[0]).toBe(status)
  })

  it('takes a body and its URL in process', async () => {
    const { plugins, method } = provider()
    method.mockReturnValue({ shippingRates: [] })
    expect(await plugins.process(await sign(), '/v1/getRates')).toEqual({ shippingRates: [] })
    expect(await plugins.process(post(await sign(), '/v1/getRates'))).toEqual({ shippingRates: [] })
    await expect(plugins.process(await sign())).rejects.toThrow("needs the request's URL")
  })

  it('says when a plugin or a method has no implementation', async () => {
    const { plugins, remove, call } = provider('GIFT_CARDS_PROVIDER', 'redeem')
    expect(await call(sign('GIFT_CARDS_PROVIDER'), '/v1/void')).toEqual([501, ''])
    remove()
    await expect(plugins.process(await sign('GIFT_CARDS_PROVIDER'), '/v1/redeem')).rejects.toThrow(
      'No service plugin implementations found for gift_cards_provider',
    )
  })

  it('refuses a wrong setup at once', () => {
    expect(() => createServicePlugins({ publicKey: signer.publicKey } as never)).toThrow('appId')
    expect(() =>
      createServicePlugins({ publicKey: signer.publicKey, appId, onError: 1 as never }),
    ).toThrow('onError')
    expect(() => provider('SHIPPING')).toThrow('Unknown plugin SHIPPING')
    expect(() => provider(RATES, 'getRates')).toThrow('getShippingRates')
    expect(() => provider().plugins.provide(RATES, { getShippingRates: vi.fn() })).toThrow(
      'already',
    )
  })
})

it.each([
  ['another issuer', () => sign(RATES, { iss: 'other.example' })],
  ['no issuer', () => sign(RATES, { iss: undefined })],
  ['another audience', () => sign(RATES, { aud: 'app-2' })],
  ['no audience', () => sign(RATES, { aud: undefined })],
  ['a past expiry', () => sign(RATES, { exp: nowInSeconds() - 60 })],
  ['no expiry', () => sign(RATES, { exp: undefined })],
  ['a future issue time', () => sign(RATES, { iat: nowInSeconds() + 600 })],
  ['an event in it', () => signOrder()],
])('refuses a token with %s', async (_, token) => {
  const { call, method, onError } = provider()
  expect(await call(token())).toEqual([401, ''])
  expect(method).not.toHaveBeenCalled()
  expect(onError.mock.calls[0]?.[0].message).toBe('JWT is not valid')
})

describe('errors', () => {
  it.each([
    ['CURRENCY_NOT_SUPPORTED', 400],
    ['GIFT_CARD_NOT_FOUND', 404],
    ['ALREADY_REDEEMED', 409],
    ['INSUFFICIENT_FUNDS', 428],
  ] as const)('answers the declared %s with %i', async (code, status) => {
    const { plugins, method, call } = provider('GIFT_CARDS_PROVIDER', 'redeem')
    const details = { applicationError: { code, data: { balance: 2 } } }
    method.mockRejectedValue(new ServicePluginError(code, { balance: 2 }))
    const token = sign('GIFT_CARDS_PROVIDER')
    expect(await call(token, '/v1/redeem')).toEqual([status, JSON.stringify(details)])
    await expect(plugins.process(await token, '/v1/redeem')).rejects.toMatchObject({
      status,
      details,
    })
  })

  it.each([
    ['any other error', () => Promise.reject(new Error('password=hunter2'))],
    ["another plugin's error", () => Promise.reject(new ServicePluginError('ALREADY_VOIDED'))],
    [
      'error data that is not JSON',
      () => Promise.reject(new ServicePluginError('GENERIC_ERROR', { n: 1n })),
    ],
    ['a result that is not JSON', () => ({ price: 1n })],
  ])('answers a bare 500 to %s', async (_, implementation) => {
    const { method, call, onError } = provider()
    method.mockImplementation(implementation)
    expect(await call(sign())).toEqual([500, ''])
    expect(onError.mock.lastCall).toMatchObject([
      { kind: 'system' },
      { metadata: { currency: 'EUR' } },
    ])
  })
})
