import { afterEach, describe, expect, it, vi } from 'vitest'
import { openShop } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { HandcartError } from '../index'
import { redirects } from '../redirects/index'
import { products } from '../stores/index'

afterEach(() => vi.restoreAllMocks())

function recording(options) {
  const sent = []
  const fetch = async (url, { headers, body }) => {
    sent.push({ url, headers: Object.fromEntries(headers), body: body && JSON.parse(body) })
    return Response.json({ redirectSession: { fullUrl: 'https://checkout.example' } })
  }
  return { sent, client: wireClient({ products, redirects }, { fetch, ...options }) }
}

describe('language and currency', () => {
  it.each([
    ['fr', 'fr', 'fr|fr-fr'],
    [' EN\n', 'en', 'en|en-us'],
    ['fr_CA', 'fr-ca', 'fr|fr-ca'],
  ])('sends %j as Wix wants it', async (language, cleaned, header) => {
    const { client, sent } = recording({ language, currency: ' eur' })
    await client.request({ path: '/x' })
    expect(client).toMatchObject({ language: cleaned, currency: 'EUR' })
    expect(sent[0].headers).toMatchObject({
      'x-wix-linguist': `${header}|false|00000000-0000-0000-0000-000000000000`,
      'x-wix-currency': 'EUR',
    })
  })

  it('changes one in withOptions, and drops one that is empty', async () => {
    const { client, sent } = recording({ language: 'fr', currency: 'EUR' })
    const localeOf = ({ language, currency }) => [language, currency]
    expect(client.withOptions({ currency: 'GBP' }).use(localeOf)).toEqual(['fr', 'GBP'])
    await client.withOptions({ language: '', currency: '' }).request({ path: '/x' })
    expect(Object.keys(sent[0].headers)).toEqual(['authorization', 'wix-site-id'])
  })

  it.each([{ language: 'French' }, { language: 'fr|x' }, { currency: '€' }])(
    'refuses %j by name',
    (options) => {
      expect(() => wireClient({}, options)).toThrow(`${Object.keys(options)[0]} must be`)
    },
  )

  it('keeps them off token requests', async () => {
    const { sandbox, shopper } = await openShop()
    const fetch = vi.fn(sandbox.fetch)
    await shopper({}, { fetch, language: 'fr' }).auth.ensureTokens()
    expect([...fetch.mock.calls[0][1].headers.keys()]).toEqual(['content-type'])
  })

  it('opens hosted pages in the language, unless the call names another', async () => {
    const { client, sent } = recording({ language: 'fr-CA' })
    for (const additionalQueryParameters of [{ ref: 'a' }, { lang: 'de' }]) {
      const preferences = { maintainIdentity: true, additionalQueryParameters }
      await client.redirects.createRedirectSession({ login: {}, preferences })
    }
    expect(sent.map(({ body }) => body.preferences)).toEqual([
      { maintainIdentity: true, additionalQueryParameters: { lang: 'fr', ref: 'a' } },
      { maintainIdentity: true, additionalQueryParameters: { lang: 'de' } },
    ])
  })

  it('still takes a module named currency', () => {
    expect(wireClient({ currency: () => 'module' }).currency).toBe('module')
  })
})

it('refuses a misspelt option, and one that a client cannot change', () => {
  const { client } = recording()
  expect(() => client.withOptions({ timeout: 5 })).toThrow(/"timeout".*timeoutMs/)
  expect(() => client.withOptions({ baseUrl: 'http://localhost' })).toThrow('"baseUrl"')
})

it('takes settings and numbers as an environment or a form gives them', async () => {
  const { client, sent } = recording({ baseUrl: 'http://localhost:1/\n', retries: '1' })
  await client.products.queryProducts().limit(' 20').skip('40').find()
  expect(sent[0].url).toBe('http://localhost:1/stores-reader/v1/products/query-platformized')
  expect(sent[0].body.query.paging).toEqual({ limit: 20, offset: 40 })
  expect(() => client.products.queryProducts().limit('1,000')).toThrow('not "1,000"')
})

it('matches an error from another copy of the package, and a subclass only by itself', () => {
  class OwnError extends HandcartError {}
  const copied = Object.assign(new Error('x'), { name: 'HandcartError' })
  expect(copied).toBeInstanceOf(HandcartError)
  expect(copied).not.toBeInstanceOf(OwnError)
  expect(new OwnError('usage', 'x')).toBeInstanceOf(OwnError)
  expect(new Error('x')).not.toBeInstanceOf(HandcartError)
})
