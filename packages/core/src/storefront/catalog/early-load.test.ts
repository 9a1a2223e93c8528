import { createSandbox } from '@handcart/sandbox'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createClient, memoryStorage, oauthStrategy } from '../../index'
import { createCatalog } from '../index'

const chunk = vi.hoisted(() => ({ downloads: 0, reachable: false }))
vi.mock('./open-catalog', (original) => {
  chunk.downloads++
  if (!chunk.reachable) throw new TypeError('Failed to fetch')
  return original()
})

it('starts its download when a page creates it, and tries again with each read', async () => {
  vi.stubGlobal('document', {})
  onTestFinished(() => vi.unstubAllGlobals())
  const sandbox = await createSandbox()
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const catalog = createCatalog(createClient({ auth, fetch: sandbox.fetch }))
  await vi.dynamicImportSettled()
  expect([chunk.downloads, sandbox.requests.length]).toEqual([1, 0])

  await expect(catalog.listProducts()).rejects.toMatchObject({ code: 'LOAD_FAILED' })
  chunk.reachable = true
  expect((await catalog.listProducts()).items).toHaveLength(24)
})
