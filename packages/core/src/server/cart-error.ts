// The URL carries only the reason, so that no link can put words of its own on a shop's page.
// Names and numbers travel beside it in a short-lived cookie.
import { cookieAttributes, serialiseCookie } from '../auth/storage/cookie-jar'
import { type CookieOptions, readCookie } from '../auth/storage/cookies'
import { SENTENCES } from '../storefront/describe-error/sentences'
import type { ErrorReason, ErrorReasonFacts } from '../storefront/describe-error/types'
import { parseJson } from '../values/json'
import { redirect, withParameter } from './handler-responses'

export const ERROR_PARAMETER = 'cart_error'
const COOKIE = 'handcart.cart-error'
const COOKIE_SECONDS = 60
const MAX_COOKIE_LENGTH = 2000

export function redirectWithError(
  page: string,
  facts: ErrorReasonFacts,
  cookie: CookieOptions,
): Response {
  const response = redirect(withParameter(page, ERROR_PARAMETER, facts.reason))
  const whole = JSON.stringify(facts)
  const fits = encodeURIComponent(whole).length <= MAX_COOKIE_LENGTH
  const attributes = { ...cookieAttributes(cookie, false, true), maxAge: COOKIE_SECONDS }
  response.headers.append('set-cookie', serialiseCookie(COOKIE, fits ? whole : '', attributes))
  return response
}

export function errorFactsOf({ url, headers }: Request): ErrorReasonFacts | undefined {
  const reason = new URL(url).searchParams.get(ERROR_PARAMETER)
  if (!reason || !Object.hasOwn(SENTENCES, reason)) return undefined
  const facts = parseJson<ErrorReasonFacts>(readCookie(headers.get('cookie') ?? '', COOKIE))
  const usable = facts?.reason === reason && Array.isArray(facts.names ?? [])
  return usable ? facts : { reason: reason as ErrorReason }
}
