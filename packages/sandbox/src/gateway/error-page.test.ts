import { expect, it } from 'vitest'
import { createSandbox } from '../index'

it.each([
  ['html', 404, 'text/html', '<h1>Not Found</h1>'],
  ['json', 403, 'application/json', '{"message":"Forbidden"}'],
  ['text', 400, 'text/plain', 'Bad Request'],
  ['empty', 401, null, /^$/],
] as const)('answers as a gateway does, in %s', async (page, status, type, body) => {
  const { faults, fetch } = await createSandbox()
  faults.add({ page, status })
  const response = await fetch('https://sandbox.invalid/ecom/v2/carts/current')
  expect([response.status, response.headers.get('content-type')]).toEqual([status, type])
  expect(response.headers.has('x-wix-request-id')).toBe(false)
  expect(await response.text()).toMatch(body)
})

it('refuses a page of an unknown kind, or with a body', async () => {
  const { faults } = await createSandbox()
  // @ts-expect-error: not a kind of page
  expect(() => faults.add({ page: 'xml' })).toThrow("page must be 'html'")
  expect(() => faults.add({ page: 'html', body: 'x' })).toThrow('a page or a body')
})
