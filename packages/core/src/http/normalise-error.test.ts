import { inspect } from 'node:util'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'
import { HandcartError, isHandcartError } from '../index'

function errorFor(status, body, { request, ...init } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body)
  const fetch = async () => new Response(text, { status, ...init })
  return failureOf(wireClient({}, { fetch, retries: 0 }).request({ path: '/x', ...request }))
}

it('sorts field violations into one message', async () => {
  const fieldViolations = [
    { field: 'price', description: 'is too high', violatedRule: 'MAX' },
    { field: 'name', description: 'is required' },
  ]
  const details = { validationError: { fieldViolations } }
  expect(await errorFor(400, { message: 'Bad', details })).toMatchObject({
    kind: 'validation',
    message: 'INVALID_ARGUMENT: "name" is required, "price" is too high',
    status: 400,
    details,
  })
})

it('joins message and description of an application error, with its code as a string', async () => {
  const applicationError = { code: -19976, description: 'Wrong password', data: { tries: 2 } }
  expect(await errorFor(403, { message: 'Denied', details: { applicationError } })).toMatchObject({
    kind: 'application',
    message: 'Denied: Wrong password',
    code: '-19976',
    details: { applicationError },
  })
})

it('describes another 4xx by its status text', async () => {
  const error = await errorFor(
    404,
    { message: 'No such', details: {} },
    { statusText: 'Not Found' },
  )
  expect(error).toMatchObject({ kind: 'client', message: 'No such: Not Found', code: '404' })
})

it('calls anything else a system error, with the request id', async () => {
  const error = await errorFor(502, '<html>Bad gateway</html>', {
    headers: { 'x-wix-request-id': 'r-9' },
  })
  expect(error).toMatchObject({
    kind: 'system',
    message: 'System error occurred: HTTP 502 (request id r-9)',
    requestId: 'r-9',
  })
})

it('keeps the cause of a network failure', async () => {
  const cause = new TypeError('fetch failed')
  const client = wireClient({}, { fetch: () => Promise.reject(cause), retries: 0 })
  expect(await failureOf(client.request({ path: '/x' }))).toMatchObject({ kind: 'network', cause })
})

it('cuts out the secrets that a server echoes', async () => {
  const echo = 'key test-key, password hunter2hunter2'
  const body = { message: echo, details: { applicationError: { data: { echo } } } }
  const request = { method: 'POST', body: { password: 'hunter2hunter2' } }
  const error = await errorFor(400, body, { request })
  expect(error.message).toBe('key [redacted], password [redacted]')
  expect(inspect(error, { depth: 9 })).not.toMatch(/test-key|hunter2/)
})

it('makes a HandcartError of any body', async () => {
  const any = fc.jsonValue({ maxDepth: 2 })
  const optional = (fields) => fc.oneof(any, fc.record(fields, { requiredKeys: [] }))
  const shaped = optional({
    message: any,
    code: any,
    details: optional({
      applicationError: optional({ code: any, description: any }),
      validationError: optional({
        fieldViolations: fc.oneof(any, fc.array(optional({ field: any, description: any }))),
      }),
    }),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 400, max: 599 }),
      fc.oneof(fc.string(), shaped),
      async (status, body) => {
        const error = await errorFor(status, body)
        expect(error).toBeInstanceOf(HandcartError)
        expect(error.status).toBe(status)
        expect(error.message).toMatch(/./s)
        expect(error.message).not.toContain('[object Object]')
      },
    ),
    { seed: 1, numRuns: 500 },
  )
})

it('recognises the errors of another copy of the package, and nothing else', () => {
  expect(isHandcartError(Object.assign(new Error('x'), { name: 'HandcartError' }))).toBe(true)
  expect([null, undefined, 'x', new Error('x')].filter(isHandcartError)).toEqual([])
})
