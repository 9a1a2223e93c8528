import { afterEach, expect, it, vi } from 'vitest'
import { openShop } from '../../../test/shop'

/** The store's code, afresh, on a page where the first `failures` downloads of `path` fail. */
async function withFailingDownload(path, failures) {
  let left = failures
  vi.resetModules()
  vi.doMock('../../async/lazy', async (original) => {
    const { lazy } = await original()
    const fails = (load) => String(load).includes(path) && left-- > 0
    return {
      lazy: (name, load) =>
        lazy(name, () => (fails(load) ? Promise.reject(new TypeError('Failed to fetch')) : load())),
    }
  })
  return (await import('./create-cart-store')).createCartStore
}

afterEach(() => vi.doUnmock('../../async/lazy'))

it.each([
  ['sender', 'v2'],
  ['api-v1', 'v1'],
])('keeps an edit pending while %s does not load', async (path, api) => {
  const createCartStore = await withFailingDownload(path, 2)
  const { shopper, mug, sandbox } = await openShop()
  const cart = createCartStore(shopper(), { api })
  cart.subscribe(() => {})
  await cart.add(mug)
  expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
})

it('shows the cart and checks out without the code that sends edits', async () => {
  const { shopper, mug } = await openShop()
  const client = shopper()
  await (await withFailingDownload('sender', 0))(client).add(mug)
  const cart = (await withFailingDownload('sender', Infinity))(client)
  await expect(cart.add(mug)).rejects.toMatchObject({ code: 'LOAD_FAILED' })
  expect((await cart.refresh()).count).toBe(1)
  await expect(cart.checkout({ returnUrl: 'https://shop.example/' })).resolves.toHaveProperty('url')
})

it("loses none of a guest's lines when the carry-over does not load", async () => {
  const createCartStore = await withFailingDownload('guest-cart', 1)
  const { shopper, mug, logIn } = await openShop()
  const client = shopper()
  const cart = createCartStore(client)
  await cart.add(mug)
  await logIn(client)
  expect(await cart.refresh()).toMatchObject({ count: 1, error: { code: 'LOAD_FAILED' } })
  expect(await createCartStore(client).refresh()).toMatchObject({ count: 1, error: undefined })
})
