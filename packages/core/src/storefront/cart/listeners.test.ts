import { describe, expect, it, vi } from 'vitest'
import { openCart, outcomes, RETURN } from '../../../test/cart'

describe.each(['v2', 'v1'])('on Cart %s', (api) => {
  it('reports what was confirmed, once, and nothing that failed', async () => {
    const events = []
    const onEvent = ({ type, line, quantity, lines }) =>
      events.push(line ? `${type} ${quantity} ${line.name}` : `${type} ${lines.length}`)
    const { cart, mug, tote, idOf, sandbox, otherCart } = await openCart(api, {
      store: { onEvent },
    })
    const added = cart.add({ ...mug, quantity: 2 })
    expect(events).toEqual([])
    await added
    await otherCart().add(tote)
    sandbox.faults.add({ path: '/add-', after: true })
    await cart.add(mug)
    await outcomes([cart.add({ productId: 'unknown' })])
    await cart.setQuantity(idOf(0), 1)
    await cart.checkout(RETURN)
    await cart.remove(idOf(1))
    await cart.clear()
    expect(events).toEqual([
      'add 2 Stoneware Mug',
      'add 1 Stoneware Mug',
      'remove 2 Stoneware Mug',
      'checkout 2',
      'remove 1 Canvas Tote',
      'remove 1 Stoneware Mug',
    ])
  })

  it('takes quantities and codes as a form gives them', async () => {
    const { cart, mug, idOf, onServer } = await openCart(api)
    await cart.add({ productId: ` ${mug.productId}\n`, quantity: '2' })
    expect(onServer()).toEqual([2])
    await cart.setQuantity(idOf(0), ' 3 ')
    await cart.applyCoupon('\u00a0save10\n')
    const unclear = ['', '1,000', '2.5', null].map((text) => cart.setQuantity(idOf(0), text))
    expect(await outcomes(unclear)).toEqual(Array(4).fill('usage'))
    expect([onServer(), cart.getState().coupon]).toEqual([[3], { code: 'SAVE10' }])
  })
})

it('calls a listener without a parameter only at changes, and with nothing', async () => {
  const { cart, mug } = await openCart('v2')
  const listener = vi.fn()
  cart.subscribe(listener)
  expect(listener).not.toHaveBeenCalled()
  await cart.add(mug)
  expect(listener).toHaveBeenLastCalledWith()
})
