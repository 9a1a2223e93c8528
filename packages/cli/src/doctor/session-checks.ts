import { randomUUID } from 'node:crypto'
import { FactorType } from '@handcart/core/identity'
import { describeAnswer, isRefusal, need, refusalOf, skip } from './check'
import { renew, type Visit } from './visit'

export async function visitorToken({ client, found }: Visit): Promise<string> {
  found.tokens = await client.auth.ensureTokens()
  const minutes = Math.round((found.tokens.accessToken.expiresAt - Date.now() / 1000) / 60)
  return `valid for ${minutes} minutes`
}

export async function tokenRenewal(visit: Visit): Promise<string> {
  const { refreshToken } = need(visit.found.tokens, 'a visitor token')
  if (!refreshToken.value) throw new Error('The visitor got no refresh token')
  const { tokens, answers } = await renew(visit, refreshToken)
  const refusal = answers.find(isRefusal)
  if (refusal) throw new Error(`A new refresh token was refused with ${refusal}`)
  return `the refresh token ${tokens.refreshToken.value === refreshToken.value ? 'stays the same' : 'rotates'}`
}

export async function loginUrl({ client, target, found }: Visit): Promise<string> {
  const redirectUri = need(target.redirectUri, '--redirect-uri')
  need(found.tokens, 'a visitor token')
  const { url } = await client.signIn.startLogin({ redirectUri })
  // The rest of the URL carries the visitor's session.
  return `at ${new URL(url).origin}`
}

export async function deadTokenIsRefused(visit: Visit): Promise<string> {
  const { refreshToken } = need(visit.found.tokens, 'a visitor token')
  // A visitor cannot revoke a token, so one that was never issued stands in.
  const { answers } = await renew(visit, { ...refreshToken, value: randomUUID() })
  const refusal = answers.find(isRefusal)
  if (!refusal) throw new Error('A made-up refresh token was accepted')
  return `${refusal} for a made-up token`
}

/** A route that is there refuses a made-up login with a reason, where a missing one gives none. */
async function routeExists({ found }: Visit, call: () => Promise<unknown>): Promise<string> {
  need(found.tokens, 'a visitor token')
  const refusal = await refusalOf(call())
  if (!refusal) return 'it answers'
  const answer = describeAnswer(refusal)
  if (refusal.kind !== 'client' || refusal.status === 400) return `${answer} for a made-up login`
  if (refusal.status === 404 || refusal.status === 405) throw refusal
  return skip(`${answer} may come from the route or from the gateway before it`)
}

export function secondFactorRoute(visit: Visit): Promise<string> {
  const options = { stateToken: randomUUID(), emailData: { code: '000000' } }
  return routeExists(visit, () => visit.client.authentication.verify(FactorType.EMAIL, options))
}

export function resendRoute(visit: Visit): Promise<string> {
  return routeExists(visit, () =>
    visit.client.verification.resendDuringAuthentication(randomUUID()),
  )
}

export function loginCallbackRoute(visit: Visit): Promise<string> {
  const options = { state: randomUUID(), sessionToken: randomUUID() }
  return routeExists(visit, () => visit.client.authentication.loginCallback(options))
}
