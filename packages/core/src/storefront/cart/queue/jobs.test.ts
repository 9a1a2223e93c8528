import { afterEach, expect, it, vi } from 'vitest'
import { fakeTime, openCart, RETURN } from '../../../../test/cart'

afterEach(() => vi.useRealTimers())

it('fails a checkout together with the estimate that hangs before it, and keeps a later edit', async () => {
  const { otherCart, sandbox, mug, onServer } = await openCart()
  let hangs = false
  const cart = otherCart({
    fetch: (url, init) => (hangs ? new Promise(() => {}) : sandbox.fetch(url, init)),
  })
  await cart.add(mug)
  const pass = fakeTime()
  hangs = true
  const kinds = []
  for (const task of [cart.estimate(), cart.checkout(RETURN)]) {
    task.catch(({ kind }) => kinds.push(kind))
  }
  const added = cart.add(mug)
  await pass(9000)
  hangs = false
  await pass(1000)
  expect(kinds).toEqual(['timeout', 'timeout'])
  await added
  expect(onServer()).toEqual([2])
})
