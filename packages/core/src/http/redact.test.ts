import { inspect } from 'node:util'
import { expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { wireClient } from '../../test/wire'

function errorFor(body, message) {
  const details = { applicationError: { data: { message } } }
  const fetch = async () => Response.json({ message, details }, { status: 400 })
  return failureOf(wireClient({}, { fetch }).request({ method: 'POST', path: '/x', body }))
}

it.each([
  { auth: { authRequest: { sessionToken: 'JWS.secret-1' } } },
  { captchaTokens: [{ Recaptcha: 'JWS.secret-1' }] },
  { giftCard: { code: 'JWS.secret-1' } },
  { code: 'JWS.secret-1' },
])('hides the secret in %j', async (body) => {
  const error = await errorFor(body, 'JWS.secret-1 is no good')
  expect(error.message).toBe('[redacted] is no good')
  expect(inspect(error, { depth: 9 })).not.toContain('secret-1')
})

it('hides a password that JSON escapes, when the message quotes the request body', async () => {
  const body = { password: 'my "pass" \\ 1' }
  const error = await errorFor(body, `Cannot read ${JSON.stringify(body)}`)
  expect(error.message).toBe('Cannot read {"password":"[redacted]"}')
})

it("leaves a coupon's code", async () => {
  const error = await errorFor({ coupon: { code: 'SUMMER-10' } }, 'SUMMER-10 has expired')
  expect(error.message).toBe('SUMMER-10 has expired')
})

it.each([
  ['password', 'The password is wrong.', 'The password is wrong.'],
  ['wrong', 'The password is wrong.', 'The password is wrong.'],
  ['sunshine', 'Password sunshine is too common', 'Password [redacted] is too common'],
  ['sunshine', '"sunshine" is too common', '"[redacted]" is too common'],
  ['abc', 'Too short: abc', 'Too short: [redacted]'],
  ['abc', 'abc', '[redacted]'],
])('with the password %s, %s', async (password, message, expected) => {
  expect((await errorFor({ password }, message)).message).toBe(expected)
})
