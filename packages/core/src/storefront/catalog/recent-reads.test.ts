import { createSandbox } from '@handcart/sandbox'
import { expect, it, vi } from 'vitest'
import { createClient, oauthStrategy } from '../../index'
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
