import { expect, it, onTestFinished, vi } from 'vitest'
import { openCart, outcomes, RETURN, stubPage } from '../../../test/cart'

it('reports what was confirmed, once, and nothing that failed', async () => {
  const events = []
  const onEvent = ({ type, line, quantity, lines }) =>
    events.push(line ? `${type} ${quantity} ${line.name}` : `${type} ${lines.length}`)
  const { cart, mug, tote, idOf, sandbox, otherCart } = await openCart({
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

it("reports an add whose item is a framework's reactive proxy", async () => {
  stubPage()
  onTestFinished(() => vi.unstubAllGlobals())
  const onEvent = vi.fn()
  const { cart, mug } = await openCart({ store: { onEvent } })
  const image = new Proxy({ url: 'https://shop.example/mug.jpg' }, {})
  await cart.add({ ...mug, preview: { name: 'Mug', image } })
  expect(onEvent.mock.calls).toMatchObject([[{ type: 'add', quantity: 1 }]])
})

it('calls any listener with the state, at once and at each change', async () => {
  const { cart, mug } = await openCart()
  const counts = []
  cart.subscribe((...args) => counts.push(args[0].count))
  expect(counts).toEqual([0])
  await cart.add(mug)
  expect(counts.at(-1)).toBe(1)
})
