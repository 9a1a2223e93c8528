import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCartStore, createCatalog } from '@handcart/core/storefront'
import { renderHook, waitFor } from '@testing-library/react'
import { version } from 'react'
import { expect, it, vi } from 'vitest'
import {
  HandcartProvider,
  useCart,
  useCategories,
  useClient,
  useMember,
  useProducts,
} from './index'
import * as queryOptions from './queries'
import { openShop, shopperClient } from './test/shop'

it('runs on the React that its project names', ({ task }) => {
  expect(version.split('.')[0]).toBe(task.file.projectName === 'toolchain:react-18' ? '18' : '19')
})

it('names the missing provider', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => renderHook(() => useCart())).toThrow(/needs a <HandcartProvider/)
})

it('reads through a QueryClient of its own when the app has none', async () => {
  const { client } = await openShop()
  const { result } = renderHook(() => ({ client: useClient(), ...useCategories() }), {
    wrapper: ({ children }) => <HandcartProvider client={client}>{children}</HandcartProvider>,
  })
  await waitFor(() => expect(result.current.data?.map(({ name }) => name)).toContain('Kitchen'))
  expect(result.current.client).toBe(client)
})

it("keeps two stores apart in the app's QueryClient", async () => {
  const { run, sandbox, queries, client } = await openShop()
  const ours = run(() => useCategories())
  await waitFor(() => expect(ours.result.current.isSuccess).toBe(true))
  const theirs = run(() => useCategories(), { client: shopperClient(sandbox, 'another-store') })
  await waitFor(() => expect(theirs.result.current.isError).toBe(true))

  expect(theirs.result.current.data).toBeUndefined()
  expect(queries.getQueriesData({ queryKey: queryOptions.storeQueryKey(client) })).toEqual([
    [expect.anything(), ours.result.current.data],
  ])
})

it('uses the cart and the catalog that it is given', async () => {
  const { run, client, item, requestsTo } = await openShop()
  const cart = createCartStore(client)
  const added = cart.add(item('stoneware-mug'))
  const catalog = createCatalog(client, { version: 'v1' })
  const { result } = run(() => [useCart().count, useProducts().isSuccess], { cart, catalog })

  // Any other store would have to read the cart first.
  expect(result.current).toEqual([1, false])
  await waitFor(() => expect(result.current).toEqual([1, true]))
  await added
  expect(requestsTo(/version/)).toEqual([])
})

it('shows the catalog to a client without a shopper, and says what the other hooks need', async () => {
  const { run, sandbox } = await openShop()
  const { apiKey, siteId, fetch } = sandbox
  const auth = apiKeyStrategy({ apiKey, siteId, dangerouslyAllowBrowser: true })
  const client = createClient({ auth, fetch })
  const { result } = run(() => useProducts().data, { client })
  await waitFor(() => expect(result.current).toHaveLength(24))

  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => run(() => useMember(), { client })).toThrow(/needs oauthStrategy/)
})
