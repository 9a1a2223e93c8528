import { expect, it } from 'vitest'
import { CALLBACK, MEMBER, openShop } from '../../../test/shop'
import { cookieStorage, officialAuth } from '../../index'
import { buyNow, createCartStore, createCatalog } from '../../storefront/index'

const ADVICE = /storage: memoryStorage\(\).*requestSession: see @handcart\/core\/docs\/servers\.md/

it.each([
  ['no storage', undefined],
  ["a browser's storage", cookieStorage()],
])('reads, and refuses to act as one shopper, on a server with %s', async (_, storage) => {
  const { shopper, mug, sandbox } = await openShop()
  const tokens = await shopper().auth.ensureTokens()
  const shared = shopper({ storage })
  expect((await createCatalog(shared).listProducts()).items).not.toEqual([])
  const cart = createCartStore(shared)

  for (const act of [
    () => cart.add(mug),
    () => buyNow(shared, mug, { returnUrl: 'https://shop.example/' }),
    () => shared.request({ method: 'PATCH', path: '/ecom/v2/carts/current' }),
    () => shared.signIn.login(MEMBER),
    () => shared.signIn.startLogin({ redirectUri: CALLBACK }),
    () => shared.auth.setTokens(tokens),
    () => shared.auth.ensureTokens(),
    () => officialAuth(shared).getAuthHeaders(),
  ]) {
    await expect(act()).rejects.toMatchObject({
      kind: 'usage',
      message: expect.stringMatching(ADVICE),
    })
  }
  expect((await createCartStore(shared).refresh()).lines).toEqual([])
  expect(sandbox.requests.filter(({ path }) => /line-items|login/.test(path))).toEqual([])
})

it('writes once it is given a storage or tokens', async () => {
  const { shopper, mug } = await openShop()
  const named = shopper()
  await createCartStore(named).add(mug)
  const cart = createCartStore(
    shopper({ storage: undefined, tokens: await named.auth.getTokens() }),
  )
  await cart.add(mug)
  expect(cart.getState().count).toBe(2)
})
