import { type Handler, Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  readInput,
  readList,
  requireEnum,
  requireObject,
  requireString,
} from '../kernel/body'
import { type Caller, isMerchant } from '../kernel/context'
import { applicationError, forbidden, notModelled } from '../kernel/errors'
import { checkRedirectUri } from '../redirects/allowed'
import { checkClientId } from '../redirects/auth-request'
import { vouchedShopper } from './callers'
import type { Member } from './directory'
import { checkCaptcha, readEmail, readLoginEmail, readNewPassword, readProfile } from './input'
import { deleteAddresses, deletePhones, updateMember } from './member-edits'
import { mailPasswordLink, recover, setPassword } from './passwords'
import type { Call, Realm } from './realm'
import * as steps from './steps'
import { identityView, memberView, stepView } from './views'

export const AUTHENTICATION = '/_api/iam/authentication'
const RECOVERY = '/_api/iam/recovery'
const VERIFICATION = '/_api/iam/verification'

const CODE_FACTORS = ['SMS', 'CALL', 'EMAIL', 'TOTP']
const OTHER_FACTORS = ['PASSWORD', 'PUSH', 'WEBAUTHN', 'RECOVERY_CODE']

function callingMember({ directory }: Realm, caller: Caller): Member {
  const member = directory.byId(caller.id)
  // Guess: a caller who is no member gets 403 from a call that is about the current member.
  if (!member) throw forbidden('Only a logged-in member may use this method.')
  return member
}

function namedMember({ directory }: Realm, input: Input): Member {
  const member = directory.byId(requireString(input.identityId, 'identityId'))
  if (!member) throw applicationError(404, '-19999', 'No member has this id.')
  return member
}

function readReturnUrl({ context }: Realm, value: unknown, field: string): string | undefined {
  const redirect = optionalObject(value, field)
  const url = optionalString(redirect?.url, `${field}.url`)
  if (redirect?.clientId !== undefined) checkClientId(redirect.clientId, `${field}.clientId`)
  if (url) checkRedirectUri(context.settings, url, `${field}.url`)
  return url && new URL(url).href
}

const register: Call = (realm, input) => {
  const email = readLoginEmail(input)
  const password = readNewPassword(input.password, 'password')
  const profile = readProfile(input.profile)
  checkCaptcha(realm.context.settings, input)
  return stepView(realm, steps.register(realm, { email, password, profile }))
}

const login: Call = (realm, input) => {
  const email = readLoginEmail(input)
  const password = requireString(input.password, 'password')
  checkCaptcha(realm.context.settings, input)
  return stepView(realm, steps.logIn(realm, email, password))
}

const changePassword: Call = (realm, input, caller) => {
  const member = callingMember(realm, caller)
  setPassword(realm, member, readNewPassword(input.newPassword, 'newPassword'))
  return {}
}

/** Guess: sign-on skips verification and approval, and leaves an existing member's profile alone. */
function signOn(realm: Realm, input: Input): object {
  const email = readLoginEmail(input)
  const profile = readProfile(input.profile)
  const verifyEmail = optionalBoolean(input.verifyEmail, 'verifyEmail')
  const member = realm.directory.byEmail(email) ?? realm.directory.add({ email, profile })
  if (verifyEmail) steps.confirmEmail(member)
  return { sessionToken: realm.logins.issue(member), identity: identityView(member) }
}

/** Guess: the mailed code answers for any of the factors SMS, CALL, EMAIL and TOTP. */
const verifyFactor: Call = (realm, input) => {
  const factor = requireEnum(input.factorType, 'factorType', [...CODE_FACTORS, ...OTHER_FACTORS])
  if (!CODE_FACTORS.includes(factor)) throw notModelled(`the factor ${factor}`)
  const stateToken = requireString(input.stateToken, 'stateToken')
  const field = `${factor.toLowerCase()}Data`
  const code = requireString(requireObject(input[field], field).code, `${field}.code`)
  return stepView(realm, steps.answerChallenge(realm, { stateToken, code, kind: 'secondFactor' }))
}

const sendRecoveryEmail: Call = (realm, input) => {
  const member = realm.directory.byEmail(readEmail(input.email, 'email'))
  const returnUrl = readReturnUrl(realm, input.redirect, 'redirect')
  // Guess: a password reset for an unknown address succeeds and mails nothing.
  if (member) mailPasswordLink(realm, 'passwordReset', { member, returnUrl })
  return {}
}

const sendActivationEmail: Call = (realm, input, caller) => {
  // Guess: only the merchant may send an activation e-mail.
  if (!isMerchant(caller)) throw forbidden()
  const options = optionalObject(input.emailOptions, 'emailOptions')
  const returnUrl = readReturnUrl(realm, options?.redirect, 'emailOptions.redirect')
  mailPasswordLink(realm, 'activation', { member: namedMember(realm, input), returnUrl })
  return {}
}

const recoverPassword: Call = (realm, input) => {
  const token = requireString(input.recoveryToken, 'recoveryToken')
  const member = recover(realm, token, readNewPassword(input.password, 'password'))
  return stepView(realm, steps.nextStep(realm, member))
}

const startVerification: Call = (realm, input, caller) => {
  optionalEnum(input.target, 'target', ['EMAIL'])
  const member = input.identityId ? namedMember(realm, input) : callingMember(realm, caller)
  steps.mailCode(realm, 'verification', member)
  return { verificationId: crypto.randomUUID() }
}

const verifyEmail: Call = (realm, input) => {
  const stateToken = requireString(input.stateToken, 'stateToken')
  const code = requireString(input.code, 'code')
  return stepView(realm, steps.answerChallenge(realm, { stateToken, code, kind: 'verification' }))
}

const resend: Call = (realm, input) =>
  stepView(realm, steps.resendCode(realm, requireString(input.stateToken, 'stateToken')))

const currentMember: Call = (realm, input, caller) => {
  const fieldsets = readList(input.fieldsets, 'fieldsets').map((name, index) =>
    requireEnum(name, `fieldsets[${index}]`, ['PUBLIC', 'EXTENDED', 'FULL']),
  )
  return { member: memberView(callingMember(realm, caller), fieldsets) }
}

/** The identity calls that answer JSON. All need credentials, if only a visitor's. */
export function callRoutes(realm: Realm): Hono {
  const serve =
    (call: Call): Handler =>
    async (c) => {
      const caller = realm.context.authenticate(c)
      return c.json(call(realm, { ...(await readInput(c)), ...c.req.param() }, caller))
    }

  return new Hono()
    .post(`${AUTHENTICATION}/v2/register`, serve(register))
    .post(`${AUTHENTICATION}/v2/login`, serve(login))
    .post(`${AUTHENTICATION}/v2/change-password`, serve(changePassword))
    .post(`${AUTHENTICATION}/v2/sign-on`, async (c) => {
      if (!vouchedShopper(realm.tokens, c.req.raw.headers)) realm.context.requireMerchant(c)
      return c.json(signOn(realm, await readInput(c)))
    })
    .post(`${AUTHENTICATION}/v2/:factorType/verify`, serve(verifyFactor))
    .post(`${RECOVERY}/v1/send-email`, serve(sendRecoveryEmail))
    .post(`${RECOVERY}/v1/activation-email`, serve(sendActivationEmail))
    .post(`${RECOVERY}/v1/recover`, serve(recoverPassword))
    .on('POST', [`${VERIFICATION}/v1/start`, `${VERIFICATION}/v1/Start`], serve(startVerification))
    .post(`${VERIFICATION}/v1/auth/verify`, serve(verifyEmail))
    .post(`${VERIFICATION}/v1/auth/resend`, serve(resend))
    .get('/members/v1/members/my', serve(currentMember))
    .patch('/members/v1/members/:memberId', serve(updateMember))
    .delete('/members/v1/members/:memberId/phones', serve(deletePhones))
    .delete('/members/v1/members/:memberId/addresses', serve(deleteAddresses))
}
