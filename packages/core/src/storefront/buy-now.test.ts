import { createSandbox } from '@handcart/sandbox'
import { describe, expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { createClient, memoryStorage, oauthStrategy } from '../index'
import { buyNow, createCartStore, describeError } from './index'

const thankYouUrl = 'https://shop.example/thanks'

async function openShop(options = {}) {
  const sandbox = await createSandbox({ cartV1: false, ...options })
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const item = (slug, quantity = 1) => ({
    productId: sandbox.catalog.products().find((product) => product.slug === slug)?.id ?? slug,
    quantity,
  })
  return { sandbox, item, client: createClient({ auth, fetch: sandbox.fetch }) }
}

describe('buyNow', () => {
  it.each(['v1', 'v3'])('orders the item and leaves the cart, on Catalog %s', async (catalog) => {
    const { sandbox, client, item } = await openShop({ catalog })
    const cart = createCartStore(client)
    await cart.add(item('stoneware-mug'))
    sandbox.clearRequests()

    const { url } = await buyNow(client, item('canvas-tote', 2), { thankYouUrl })
    expect(sandbox.requests).toMatchObject([
      {
        path: '/ecom/v2/carts',
        body: { cart: { source: { channelType: 'WEB' } }, catalogItems: [{ quantity: 2 }] },
      },
      { path: '/_api/redirects-api/v1/redirect-session' },
    ])
    const { orderId, redirectUrl } = await sandbox.shop.completeCheckout(url)
    expect(redirectUrl).toBe(`${thankYouUrl}?orderId=${orderId}`)
    expect(sandbox.shop.orders()).toMatchObject([
      { lineItems: [{ productName: { original: 'Canvas Tote' }, quantity: 2 }] },
    ])
    await cart.refresh()
    expect(cart.getState().lines).toMatchObject([{ name: 'Stoneware Mug', quantity: 1 }])
  })

  it.each([
    ['error', 'canvas-tote', 5],
    ['line', 'canvas-tote', 5],
    ['error', 'cast-iron-skillet', 0],
    ['line', 'cast-iron-skillet', 0],
  ])('says how many are left when refused by %s: %s', async (refusedAdds, slug, available) => {
    const { client, item } = await openShop({ refusedAdds })
    const error = await failureOf(buyNow(client, [item('stoneware-mug'), item(slug, 7)]))
    expect(error).toMatchObject({
      code: 'INSUFFICIENT_INVENTORY',
      details: { stock: { requested: 7, available } },
    })
    expect(describeError(error).text).toMatch(/^(Only 5 of .* are in stock|.* is sold out)\.$/)
  })

  it('says when a variant is needed', async () => {
    const { client, item } = await openShop()
    await expect(buyNow(client, item('linen-shirt'))).rejects.toThrow('needs the variantId')
  })

  it('checks its arguments before it makes a cart', async () => {
    const { sandbox, client, item } = await openShop()
    await expect(buyNow(client, [])).rejects.toThrow('at least one item')
    await expect(buyNow(client, item('canvas-tote', 0))).rejects.toThrow('quantity must be')
    await expect(buyNow(client, item('canvas-tote'), { thankyouUrl: thankYouUrl })).rejects.toThrow(
      'thankyouUrl',
    )
    expect(sandbox.requests).toEqual([])
  })
})
