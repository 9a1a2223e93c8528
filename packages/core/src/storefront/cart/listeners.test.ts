import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { openCart, outcomes, RETURN, stubPage } from '../../../test/cart'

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
})

it("reports an add whose item is a framework's reactive proxy", async () => {
  stubPage()
  onTestFinished(() => vi.unstubAllGlobals())
  const onEvent = vi.fn()
  const { cart, mug } = await openCart('v2', { store: { onEvent } })
  const image = new Proxy({ url: 'https://shop.example/mug.jpg' }, {})
  await cart.add({ ...mug, preview: { name: 'Mug', image } })
  expect(onEvent.mock.calls).toMatchObject([[{ type: 'add', quantity: 1 }]])
})

it('calls a listener without a parameter only at changes, and with nothing', async () => {
  const { cart, mug } = await openCart('v2')
  const listener = vi.fn()
  cart.subscribe(listener)
  expect(listener).not.toHaveBeenCalled()
  await cart.add(mug)
  expect(listener).toHaveBeenLastCalledWith()
})
