import { expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { requestVisitor } from '../auth/token-endpoint'
import { createTransport } from '../http/transport'
import { usageError } from './error'
import { isInconclusive, isRefusal } from './outage'

const answering = (status, body) => ({
  fetch: async () => new Response(body, { status }),
  retries: 0,
})
const errorFor = (status, body) =>
  failureOf(wireClient({}, answering(status, body)).request({ path: '/x' }))

it.each([
  [404, '{"message":"No cart","details":{"applicationError":{"code":"OWNED_CART_NOT_FOUND"}}}'],
  [400, '{"details":{"validationError":{"fieldViolations":[{"field":"a"}]}}}'],
  [403, '{"message":"Forbidden","details":{}}'],
])("takes %i %s for Wix's own no", async (status, body) => {
  const error = await errorFor(status, body)
  expect([isRefusal(error), isInconclusive(error)]).toEqual([true, false])
})

it.each([
  [403, '{"message":"Forbidden"}'],
  [404, '{"error":"Not Found","details":"No route"}'],
  [403, '{"code":7,"details":[]}'],
  [404, '<html>Not found</html>'],
  [400, 'Bad request'],
  [401, ''],
  [302, ''],
  [429, '{"details":{}}'],
  [500, '{"details":{}}'],
])('takes %i %s for no decision', async (status, body) => {
  const error = await errorFor(status, body)
  expect([isRefusal(error), isInconclusive(error)]).toEqual([false, true])
})

it.each([
  ['{"error":"invalid_grant"}', true],
  ['{"error":"Bad Request"}', false],
])('reads %s from the token endpoint as a refusal: %s', async (body, refused) => {
  const error = await failureOf(requestVisitor(createTransport(answering(400, body)), 'client'))
  expect(isRefusal(error)).toBe(refused)
})

it('calls our own errors and aborts neither', () => {
  const others = [usageError('Wrong'), new Error('Aborted'), undefined]
  expect(others.filter((error) => isRefusal(error) || isInconclusive(error))).toEqual([])
})
