import { getEventListeners } from 'node:events'
import { expect, it, vi } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { products } from '../stores/index'

const listenersOf = (signal) => getEventListeners(signal, 'abort').length

it('puts one listener on a signal that many calls share, and takes it off again', async () => {
  const { signal } = new AbortController()
  const counts = []
  const fetch = async () => {
    await Promise.resolve()
    counts.push(listenersOf(signal))
    return Response.json({})
  }
  const client = wireClient({}, { fetch }).withOptions({ signal })
  await Promise.all(Array.from({ length: 20 }, () => client.request({ path: '/x' })))
  expect(Math.max(...counts)).toBe(1)
  expect(listenersOf(signal)).toBe(0)
})

it('aborts every call that shares a signal', async () => {
  const controller = new AbortController()
  const client = wireClient({}, { fetch: () => new Promise(() => {}) })
  const read = () => client.withOptions({ signal: controller.signal }).request({ path: '/x' })
  const errors = Promise.all([read(), read(), read()].map(failureOf))
  setTimeout(() => controller.abort('enough'))
  expect(await errors).toEqual(['enough', 'enough', 'enough'])
})

it('makes no warning when eleven bulk workers wait at once', async () => {
  const warn = vi.spyOn(process, 'emitWarning')
  let calls = 0
  const fetch = async () =>
    ++calls <= 11
      ? Response.json(
          { message: 'Too many requests', details: {} },
          { status: 429, headers: { 'retry-after': '0.02' } },
        )
      : Response.json({})
  const { signal } = new AbortController()
  const client = wireClient({ products }, { fetch, retries: 0 }).withOptions({ signal })
  const ids = Array.from({ length: 1100 }, (_, index) => `id-${index}`)
  await client.products.bulkUpdateProductsProperty(ids, { price: 1 }, { concurrency: 11 })
  expect(calls).toBe(22)
  expect(warn).not.toHaveBeenCalled()
  warn.mockRestore()
})
