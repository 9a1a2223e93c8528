import type { Call } from './types'

/** Matches the dotted path of a request field. A bare `code` is a sign-in code, not a coupon's. */
const SECRET_FIELD = /token|secret|password|verifier|^\.code$|giftCard\.?code/i
const ORDINARY_WORD = /^[A-Za-z][a-z]{0,11}$/

function secretsIn(value: unknown, path = ''): string[] {
  if (typeof value === 'string') {
    // A message that quotes the request's body has the secret with JSON's escapes.
    return SECRET_FIELD.test(path) ? [JSON.stringify(value).slice(1, -1), value] : []
  }
  return Object.entries(value ?? {}).flatMap(([name, inner]) => secretsIn(inner, `${path}.${name}`))
}

function hide(text: string, secret: string): string {
  if (!ORDINARY_WORD.test(secret)) {
    // A shorter secret could match other text by chance.
    return secret.length > 5 ? text.replaceAll(secret, '[redacted]') : text
  }
  // "The [redacted] is wrong" would give the password away. So hide a plain word only where it is quoted.
  if (text === secret) return '[redacted]'
  const cited = new RegExp(`(["'=]|: |[Pp]assword )${secret}\\b`, 'g')
  return text.replace(cited, '$1[redacted]')
}

/** Returns a function that removes the request's tokens, keys and passwords from a text. */
export function redactorFor({ query, body }: Call, headers: Headers): (text: string) => string {
  const credentials = headers.get('authorization')?.split(/[, ]/) ?? []
  const secrets = [...credentials, ...secretsIn(query), ...secretsIn(body)]
  return (text) => secrets.reduce(hide, text)
}
