import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { failureOf, openShop } from '../../../test/shop'
import { wireClient } from '../../../test/wire'
import { HandcartError } from '../../index'
import { createCatalog } from '../index'
import { describeError } from './describe-error'

const errorFrom = (fetch, options) =>
  failureOf(wireClient({}, { fetch, retries: 0, ...options }).request({ path: '/x' }))
const answering = (status, body, headers) => async () => Response.json(body, { status, headers })

describe('the connection', () => {
  it.each([
    ['offline', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['storeDown', answering(503, { message: 'Upstream', details: {} })],
    ['storeDown', answering(403, { message: 'Forbidden' })],
    ['storeDown', answering(404, { message: 'No route' })],
    ['notFound', answering(404, { message: 'No such order', details: {} })],
    [
      'noStockAlerts',
      answering(428, { details: { applicationError: { code: 'REQUEST_COLLECTION_DISABLED' } } }),
    ],
    ['unknown', answering(403, { message: 'Not allowed', details: {} })],
  ])('tells %s', async (reason, fetch) => {
    expect(describeError(await errorFrom(fetch)).reason).toBe(reason)
  })

  it('blames a timeout on the store', async () => {
    const error = await errorFrom(() => new Promise(() => {}), { timeoutMs: 1 })
    expect(describeError(error).reason).toBe('storeDown')
  })

  it('says how long to wait', async () => {
    expect(describeError(await errorFrom(answering(429, {}, { 'retry-after': '150' })))).toEqual({
      reason: 'tooManyTries',
      retryAfterMs: 150_000,
      text: 'Too many tries. Please wait 3 minutes and try again.',
    })
  })

  it('keeps the token endpoint out of the sentence', async () => {
    const { sandbox, shopper } = await openShop()
    sandbox.faults.add({ path: '/oauth2/token', status: 500 })
    expect(describeError(await failureOf(shopper().auth.ensureTokens()))).toEqual({
      reason: 'storeDown',
      text: 'The store is not responding right now. Please try again in a moment.',
    })
  })

  it('tells an abort', () => {
    expect(describeError(AbortSignal.abort().reason).reason).toBe('cancelled')
  })
})

it.each([
  ['profile.first_name', 'REQUIRED_FIELD', undefined, 'The first name is required.'],
  ['note', 'MAX_LENGTH', 1000, 'The note can have at most 1000 characters.'],
  ['items[0].quantity', 'MIN', 0, 'The quantity must be at least 0.'],
  ['quantity', 'MAX', undefined, 'The quantity is too high.'],
  ['deliveryInfo.address.subdivision', 'FORMAT', undefined, 'The state or region is not valid.'],
  ['profile.phones[1]', 'OTHER', undefined, 'The phone number is not valid.'],
  ['', 'OTHER', undefined, 'The value you entered is not valid.'],
])('names the field %j and its rule %s', async (field, violatedRule, threshold, text) => {
  const fieldViolations = [{ field, violatedRule, data: { threshold } }]
  const error = await errorFrom(
    answering(400, { details: { validationError: { fieldViolations } } }),
  )
  expect(describeError(error)).toMatchObject({ reason: 'invalidField', text })
})

it("takes an app's sentences, and falls back on its own", () => {
  const stock = { name: 'Sac', available: 2 }
  const error = new HandcartError('application', '', {
    code: 'INSUFFICIENT_INVENTORY',
    details: { stock },
  })
  const notEnoughStock = ({ names, available }) => `${names[0]} : il en reste ${available}.`
  expect(describeError(error, { notEnoughStock }).text).toBe('Sac : il en reste 2.')
  expect(describeError(error, { notEnoughStock: 'Trop.' }).text).toBe('Trop.')
  for (const messages of [{ offline: 'Hors ligne.' }, { notEnoughStock: () => undefined }]) {
    expect(describeError(error, messages).text).toBe('Only 2 of Sac are in stock.')
  }
})

it('gives a sentence for anything, and never repeats it', () => {
  const any = fc.jsonValue({ maxDepth: 2 })
  const optional = (fields) => fc.oneof(any, fc.record(fields, { requiredKeys: [] }))
  const fieldViolations = fc.oneof(any, fc.array(optional({ field: any, violatedRule: any })))
  const ours = fc
    .record({
      code: fc.constantFrom('INSUFFICIENT_INVENTORY', 'INVALID_COUPON_CODE', 'constructor'),
      details: fc.record({
        applicationError: optional({ data: optional({ invalidItems: any }) }),
        validationError: optional({ fieldViolations }),
      }),
    })
    .map((facts) => new HandcartError('application', 'internal', facts))
  const others = fc.oneof(fc.anything(), fc.constantFrom('internal', new Error('internal')))
  fc.assert(
    fc.property(fc.oneof(ours, others), (error) => {
      const { text } = describeError(error)
      expect(text).toMatch(/^[A-Z].*\.$/)
      expect(text).not.toMatch(/internal|\[object/)
    }),
    { seed: 1, numRuns: 500 },
  )
})

it.each([
  ['minPrice', '-1', 'The minimum price is not valid.'],
  ['maxPrice', 'abc', 'The maximum price is not valid.'],
])('names the filter when %s is %s', async (field, typed, text) => {
  const catalog = createCatalog((await openShop()).shopper())
  const error = await failureOf(catalog.listProducts({ [field]: typed }))
  expect(error).toMatchObject({
    kind: 'usage',
    message: `${field} must be a decimal amount, at least 0, such as 19.90, not "${typed}"`,
  })
  expect(describeError(error)).toEqual({ reason: 'invalidField', field, problem: 'invalid', text })
})

it('says that a search is too long', async () => {
  const catalog = createCatalog((await openShop()).shopper())
  const error = await failureOf(catalog.listProducts({ search: 'x'.repeat(101) }))
  expect(describeError(error).text).toBe('The search can have at most 100 characters.')
})

it.each([
  ['page', 'The page number is not valid.'],
  ['cursor', 'The link to this page is not valid.'],
  ['sort', 'The sort order is not valid.'],
])('names the field when a URL has ?%s=abc', async (field, text) => {
  const catalog = createCatalog((await openShop()).shopper())
  const error = await failureOf(catalog.listProducts({ [field]: 'abc' }))
  expect(describeError(error)).toMatchObject({ reason: 'invalidField', field, text })
})
