import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { products } from '../stores/index'

beforeEach(() => vi.useFakeTimers({ now: Date.parse('2027-01-01T00:02:00Z') }))
afterEach(() => vi.useRealTimers())

const limited = (headers) => new Response('{"details":{}}', { status: 429, headers })
const write = (client) => client.request({ method: 'POST', path: '/x' })

it("measures a Retry-After date on the server's clock, while ours is two minutes fast", async () => {
  const headers = {
    date: 'Fri, 01 Jan 2027 00:00:00 GMT',
    'retry-after': 'Fri, 01 Jan 2027 00:00:30 GMT',
  }
  const fetch = vi.fn().mockResolvedValueOnce(limited(headers)).mockResolvedValue(Response.json(1))
  const result = write(wireClient({}, { fetch }))
  await vi.advanceTimersByTimeAsync(29_900)
  expect(fetch).toHaveBeenCalledTimes(1)
  await vi.advanceTimersByTimeAsync(200)
  expect(await result).toBe(1)
})

it("learns no wait from a date without the server's time", async () => {
  const fetch = async () => limited({ 'retry-after': 'Fri, 01 Jan 2027 00:00:30 GMT' })
  const error = await failureOf(write(wireClient({}, { fetch, retries: 0 })))
  expect(error).toMatchObject({ status: 429 })
  expect(error).not.toHaveProperty('retryAfterMs')
})

it('waits out 429s without Retry-After only when asked to', async () => {
  const opens = Date.now() + 50_000
  const fetch = async () => (Date.now() < opens ? limited() : Response.json('written'))
  const client = wireClient({}, { fetch })
  const outcomes = Promise.all([
    failureOf(write(client)),
    write(client.withOptions({ waitOutRateLimits: true })),
  ])
  await vi.runAllTimersAsync()
  expect(await outcomes).toMatchObject([{ status: 429 }, 'written'])
})

it('gives up after ten waits, also inside a call that has waits of its own', async () => {
  const fetch = vi.fn(async () => limited())
  const client = wireClient({ products }, { fetch, retries: 0, waitOutRateLimits: true })
  const error = failureOf(client.products.bulkUpdateProductsProperty(['id'], { price: 1 }))
  await vi.runAllTimersAsync()
  expect(await error).toMatchObject({ status: 429 })
  expect(fetch).toHaveBeenCalledTimes(11)
})
