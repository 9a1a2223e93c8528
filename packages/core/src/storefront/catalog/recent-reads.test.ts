import { createSandbox } from '@handcart/sandbox'
import { expect, it, vi } from 'vitest'
import { CLAIMS_V1, refusal, V3_LIST } from '../../../test/catalog'
import { borrowedAuth, createClient, oauthStrategy } from '../../index'
import { createCatalog } from './create-catalog'
import { createRecentReads } from './recent-reads'

it.each([
  ['many small results', 101, 'x'],
  ['a few large ones', 5, 'x'.repeat(1_100_000)],
])('drops the least recently used of %s', async (_, count, value) => {
  const recent = createRecentReads()
  for (let key = 0; key < count; key++) {
    await recent.get(`${key}`, async () => value)
    await recent.get('0', async () => 'read again')
  }
  expect(['0', '1', '2'].map(recent.has)).toEqual([true, false, true])
  expect(await recent.get('0', async () => 'read again')).toBe(value)
})

it('does not keep a read that was under way when it was cleared', async () => {
  const recent = createRecentReads()
  const before = recent.get('key', async () => 'old')
  recent.clear()
  await before
  expect(await recent.get('key', async () => 'new')).toBe('new')
})

it("forgets in the store's other catalogs, also from another copy of the package", async () => {
  const sandbox = await createSandbox()
  const clientOf = (clientId) =>
    createClient({ auth: oauthStrategy({ clientId }), fetch: sandbox.fetch })
  const page = createCatalog(clientOf(sandbox.clientId))
  async function readsAgain() {
    sandbox.clearRequests()
    await page.listProducts({ sort: 'price-asc' })
    return sandbox.requests.length > 0
  }
  await readsAgain()
  vi.resetModules()
  const copy = await import('./create-catalog')

  copy.createCatalog(clientOf('another-store')).forget()
  expect(await readsAgain()).toBe(false)
  copy.createCatalog(clientOf(sandbox.clientId)).forget()
  expect([await readsAgain(), await readsAgain()]).toEqual([true, false])
})

it('shows nobody the prices that were read for another member', async () => {
  const shopper = (value, role) => ({
    getAuthHeaders: () => ({ headers: { authorization: value } }),
    getTokens: () => ({
      accessToken: { value, expiresAt: Date.now() / 1000 + 3600 },
      refreshToken: { value, role },
    }),
  })
  let current = shopper('ada', 'member')
  // An automatic discount can be for chosen members.
  const fetch = vi.fn(async (_url, { headers }) => {
    const price = new Headers(headers).get('authorization') === 'ada' ? 5 : 10
    return Response.json({ products: [{ id: 'p', priceData: { price } }], metadata: { total: 1 } })
  })
  const onV1 = async (url, init) =>
    url.endsWith(V3_LIST) ? Response.json(refusal(CLAIMS_V1), { status: 428 }) : fetch(url, init)
  const client = createClient({ auth: borrowedAuth(() => current), fetch: onV1 })
  const seen = []
  for (const next of [
    current,
    shopper('bob', 'member'),
    shopper('x', 'visitor'),
    shopper('y', 'visitor'),
  ]) {
    current = next
    seen.push((await createCatalog(client, { version: 'v1' }).getFacets()).priceRange.min.amount)
  }
  expect([seen, fetch.mock.calls.length]).toEqual([['5', '10', '10', '10'], 3])
})
