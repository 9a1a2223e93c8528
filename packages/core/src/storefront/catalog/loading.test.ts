import { createSandbox } from '@handcart/sandbox'
import { expect, it, onTestFinished, vi } from 'vitest'
import { createClient, memoryStorage, oauthStrategy } from '../../index'
import { createCatalog } from '../index'

const loaded = vi.hoisted(() => ({ catalog: undefined, v1: undefined }))
const held = () => {
  let release: () => void
  const promise = new Promise((resolve) => {
    release = resolve
  })
  return { promise, release }
}
vi.mock('./open-catalog', async (original) => loaded.catalog.promise.then(() => original()))
vi.mock('./v1/readers', async (original) => loaded.v1.promise.then(() => original()))

it('fetches the token while the catalog loads, and a V1 list while its code does', async () => {
  vi.stubGlobal('document', {})
  onTestFinished(() => vi.unstubAllGlobals())
  Object.assign(loaded, { catalog: held(), v1: held() })
  const sandbox = await createSandbox({ catalog: 'v1' })
  const paths = () => sandbox.requests.map(({ path }) => path)
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const page = createCatalog(createClient({ auth, fetch: sandbox.fetch })).listProducts()

  const patiently = { timeout: 20_000 }
  await vi.waitFor(() => expect(paths()).toEqual(['/oauth2/token']), patiently)
  loaded.catalog.release()
  await vi.waitFor(() => expect(paths().join()).toContain('query-platformized'), patiently)
  loaded.v1.release()
  expect((await page).items).toHaveLength(24)
  expect(paths().filter((path) => path === '/oauth2/token')).toHaveLength(1)
})
