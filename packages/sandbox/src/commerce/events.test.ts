import { decodeJwt } from 'jose'
import { describe, expect, it } from 'vitest'
import { openShop, V1, V2 } from '../../test/commerce'

/** `heard()` gives the cart, checkout and order events since it was last called. */
async function listening(options?) {
  const shop = await openShop(options)
  const received = []
  shop.sandbox.webhooks.subscribe(async (request) => {
    const { eventType, data, identity } = JSON.parse(decodeJwt(await request.text()).data)
    const type = eventType.replace('wix.ecom.', '')
    if (type !== eventType) received.push({ type, ...JSON.parse(data), ...JSON.parse(identity) })
    return new Response()
  })
  async function heard() {
    await shop.sandbox.webhooks.flush()
    return received.splice(0).sort((a, b) => a.entityEventSequence - b.entityEventSequence)
  }
  return { ...shop, heard, types: async () => (await heard()).map(({ type }) => type) }
}

describe('commerce events', () => {
  it('follow a cart in both shapes, and not a refused change', async () => {
    const { visitor, item, heard, types } = await listening()
    const { cart } = await visitor.addV2(item('canvas-tote'))
    expect(await heard()).toMatchObject([
      {
        type: 'v2.cart_created',
        createdEvent: { entity: cart },
        identityType: 'ANONYMOUS_VISITOR',
      },
      { type: 'v1.cart_created', createdEvent: { entity: (await visitor.get(V1)).cart } },
    ])
    await visitor.addV2(item('canvas-tote', 99))
    expect(await types()).toEqual([])
    await visitor.addV1(item('canvas-tote'))
    expect(await types()).toEqual(['v2.cart_updated', 'v1.cart_updated'])
    await visitor.delete(V2)
    expect(await types()).toEqual(['v2.cart_deleted', 'v1.cart_deleted'])
  })

  it('announce an order and the checkout that it completes', async () => {
    const { sandbox, visitor, item, heard, types } = await listening()
    await visitor.addV1(item('canvas-tote'))
    const { checkoutId } = await visitor.post(`${V1}/create-checkout`, { channelType: 'WEB' })
    expect(await types()).toContain('v1.checkout_created')
    await sandbox.shop.completeCheckout(await visitor.checkoutUrl(checkoutId))
    const [order] = sandbox.shop.orders()
    expect(await heard()).toMatchObject([
      { type: 'v1.order_created', entityId: order.id, createdEvent: { entity: order } },
      { type: 'v1.order_payment_status_updated', actionEvent: { body: { order } } },
      { type: 'v1.order_approved', actionEvent: { body: { order } } },
      { type: 'v2.cart_updated', updatedEvent: { currentEntity: { orderId: order.id } } },
      { type: 'v1.cart_deleted' },
      { type: 'v1.checkout_completed', entityId: checkoutId },
    ])
  })

  it('leave out Cart V1 once it is removed', async () => {
    const { visitor, item, buy, types } = await listening({ cartV1: false })
    await buy(visitor, item('canvas-tote'))
    const all = await types()
    expect(all).toContain('v1.order_created')
    expect(all.filter((type) => /^v1\.(cart|checkout)/.test(type))).toEqual([])
  })
})
