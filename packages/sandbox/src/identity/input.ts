import {
  type Input,
  isObject,
  optionalObject,
  optionalString,
  readList,
  requireObject,
  requireString,
} from '../kernel/body'
import { applicationError, validationError } from '../kernel/errors'
import type { Settings } from '../options'
import type { Profile } from './directory'

// Guess: a password has 4 to 100 characters.
export const PASSWORD_LENGTH = { min: 4, max: 100 }
const REFUSED_CAPTCHA = 'invalid'

export function isEmail(value: unknown): value is string {
  if (typeof value !== 'string' || value.length > 254) return false
  return /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(value)
}

export function readEmail(value: unknown, field: string): string {
  if (isEmail(value)) return value
  const description = 'is not a valid email address'
  throw validationError([{ field, description, violatedRule: 'FORMAT', data: { type: 'EMAIL' } }])
}

export function readLoginEmail(input: Input): string {
  return readEmail(requireObject(input.loginId, 'loginId').email, 'loginId.email')
}

export function readNewPassword(value: unknown, field: string): string {
  return requireString(value, field, PASSWORD_LENGTH)
}

export function readProfile(value: unknown): Profile {
  const profile = optionalObject(value, 'profile') ?? {}
  const name = (key: string): string | undefined =>
    optionalString(profile[key], `profile.${key}`, { max: 1000 }) || undefined
  for (const list of ['addresses', 'phonesV2', 'secondaryEmails', 'customFields']) {
    readList(profile[list], `profile.${list}`).forEach((item, index) => {
      requireObject(item, `profile.${list}[${index}]`)
    })
  }
  return {
    ...profile,
    firstName: name('firstName'),
    lastName: name('lastName'),
    nickname: name('nickname'),
  }
}

/** Guess: captcha refusals have status 403. Any token passes but the word `invalid`. */
export function checkCaptcha({ captcha }: Settings, input: Input): void {
  if (!captcha) return
  const tokens = readList(input.captchaTokens, 'captchaTokens')
    .filter(isObject)
    .flatMap((each) => [each.Recaptcha, each.InvisibleRecaptcha])
    .filter(Boolean)
  if (tokens.length === 0) throw applicationError(403, '-19971', 'A captcha token is required.')
  if (tokens.includes(REFUSED_CAPTCHA)) {
    throw applicationError(403, '-19970', 'The captcha token is not valid.')
  }
}
