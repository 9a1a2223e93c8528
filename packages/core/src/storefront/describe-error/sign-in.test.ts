import { expect, it } from 'vitest'
import { CALLBACK, failureOf, MEMBER, openShop } from '../../../test/shop'
import { authentication, createLoginFlow } from '../../identity/index'
import { describeError } from './describe-error'

it.each([
  ['login', { password: 'not-the-password' }, 'wrongCredentials'],
  ['login', { email: 'nobody@example.com' }, 'wrongCredentials'],
  ['login', { email: 'shopper.example.com' }, 'malformedEmail'],
  ['register', {}, 'emailTaken'],
])('tells the result of %s with %j', async (step, typed, reason) => {
  const { shopper } = await openShop()
  expect(describeError(await shopper().signIn[step]({ ...MEMBER, ...typed })).reason).toBe(reason)
})

it('says what a short password lacks, as a result and as an error', async () => {
  const client = (await openShop()).shopper()
  const email = 'new@example.com'
  const failures = [
    await client.signIn.register({ email, password: 'abc' }),
    await failureOf(client.use(authentication).registerV2({ email }, { password: 'abc' })),
  ]
  for (const failure of failures) {
    expect(describeError(failure)).toEqual({
      reason: 'invalidField',
      field: 'password',
      problem: 'tooShort',
      limit: 4,
      text: 'The password must have at least 4 characters.',
    })
  }
})

it.each([
  [{ network: true }, 'offline'],
  [{ status: 503 }, 'storeDown'],
  [{ status: 429 }, 'tooManyTries'],
])('does not blame the password for %j', async (fault, reason) => {
  const { sandbox, shopper } = await openShop()
  sandbox.faults.add({ path: '/login', ...fault })
  expect(describeError(await shopper().signIn.login(MEMBER)).reason).toBe(reason)
})

it('asks for the code again, and after five wrong ones for a new start', async () => {
  const { signIn } = (await openShop({ emailVerification: true })).shopper()
  const state = await signIn.register({ email: 'new@example.com', password: 'long-enough' })
  const reasons = []
  for (let tries = 0; tries < 6; tries++) {
    const result = await signIn.processVerification({ verificationCode: '000000' }, state)
    reasons.push(describeError(result).reason)
  }
  expect(reasons).toEqual([...Array(5).fill('wrongCode'), 'loginExpired'])
})

it('tells a return from a login that this browser did not start', async () => {
  const { shopper } = await openShop()
  const error = await failureOf(shopper().signIn.finishLogin(`${CALLBACK}?code=a&state=b`))
  expect(describeError(error).reason).toBe('loginExpired')
})

it.each([
  [{ loginState: 'FAILURE', error: 'Unknown _state', state: 'REQUIRE_MFA' }, 'loginUnfinished'],
  ['access_denied', 'loginCancelled'],
  ['unavailable', 'storeDown'],
  ['failed', 'unknown'],
])('tells %j', (failure, reason) => {
  expect(describeError(failure).reason).toBe(reason)
})

it.each([
  ['login', 'THROTTLED_FEATURE', 'invalidEmail', 'tooManyTries'],
  ['login', 'TRUSTED_CLIENTS_ONLY', 'invalidEmail', 'loginNotAllowed'],
  ['login', 'REENROLLMENT_REQUIRED_BY_ADMIN', 'invalidEmail', 'loginUnfinished'],
  ['register', 'THROTTLED_FEATURE', undefined, 'tooManyTries'],
  ['register', 'RECAPTCHA_REQUIRED', 'missingCaptchaToken', 'captchaNeeded'],
  ['register', 'RECAPTCHA_FAILED', 'invalidCaptchaToken', 'captchaNeeded'],
])(
  'tells a %s refused with %s, also from JSON and in a flow',
  async (step, code, errorCode, reason) => {
    const { sandbox, shopper } = await openShop()
    const body = { message: 'No', details: { applicationError: { code } } }
    sandbox.faults.add({ path: `/${step}`, status: 403, body, times: 2 })
    const result = await shopper().signIn[step](MEMBER)
    const { error } = await createLoginFlow(shopper())[step](MEMBER)
    expect(result.errorCode).toBe(errorCode)
    for (const failure of [result, JSON.parse(JSON.stringify(result)), error]) {
      expect(describeError(failure).reason).toBe(reason)
    }
  },
)
