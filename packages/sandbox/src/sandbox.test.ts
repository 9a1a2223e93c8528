import { describe, expect, it } from 'vitest'
import { API, arrive, errorOf, ME, REDIRECT } from '../test/shopper'
import * as entry from './index'

const { createSandbox } = entry

it('exports two functions', () => {
  expect(Object.keys(entry).sort()).toEqual(['createSandbox', 'createSigner'])
})

describe('options', () => {
  it.each([
    [null, 'createSandbox takes an object'],
    [{ catalogue: 'v1' }, 'has no option "catalogue"'],
    [{ toString: 1 }, 'has no option "toString"'],
    [{ catalog: 'v2' }, "catalog must be 'v1' or 'v3'"],
    [{ productCount: -1 }, 'productCount must be a whole number from 0 to 1000000'],
    [{ productCount: 1e9 }, 'productCount must be'],
    [{ currency: 'dollar' }, 'currency must be an ISO 4217 code'],
    [{ captcha: 'yes' }, 'captcha must be true or false'],
    [{ latency: Number.NaN }, 'latency must be'],
    [{ rateLimit: { requests: 5 } }, 'rateLimit must be'],
    [{ redirectUris: ['/callback'] }, 'redirectUris must be a list of absolute URLs'],
    [{ redirectDomains: ['https://a.example'] }, 'redirectDomains must be a list of host names'],
  ])('refuses %j', async (options, message) => {
    await expect(createSandbox(options as never)).rejects.toThrow(message)
  })

  it('changes switches all or not at all, and restores a default for undefined', async () => {
    const { sandbox, visitor } = await arrive()
    const status = async () => (await visitor(REDIRECT, { login: {} })).status
    expect(() => sandbox.configure({ published: false, catalog: 'v3' } as never)).toThrow('catalog')
    expect(await status()).toBe(200)
    sandbox.configure({ published: false })
    expect(await status()).toBe(500)
    sandbox.configure({ published: undefined })
    expect(await status()).toBe(200)
  })
})

it('shares no tokens, members or switches between sandboxes', async () => {
  const [first, second] = [await arrive({ captcha: true }), await arrive()]
  first.sandbox.members.add({ email: 'ada@example.com' })
  expect((await second.as(first.tokens.access_token)(ME)).status).toBe(401)
  expect((await second.register('ada@example.com')).body.state).toBe('SUCCESS')
})

it('answers 501 for what it does not model', async () => {
  const { visitor } = await arrive()
  const answer = await visitor('/graphql/alpha', { query: '{ __typename }' })
  expect(errorOf(answer)).toEqual([501, 'NOT_MODELLED'])
  expect(answer.body.message).toContain('POST /graphql/alpha')
})

it('shows its credentials on the home page', async () => {
  const sandbox = await createSandbox()
  expect(await (await sandbox.fetch(API)).text()).toContain(sandbox.clientId)
})

it.each([-1, Number.NaN, Infinity, '5'])('does not move the clock by %s', async (ms) => {
  const { clock } = await createSandbox()
  expect(() => clock.advance(ms as number)).toThrow('clock.advance takes milliseconds')
})
