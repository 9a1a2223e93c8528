import type { AuthRequest } from '../identity/realm'
import {
  type Input,
  optionalEnum,
  optionalString,
  requireEnum,
  requireObject,
  requireString,
  violation,
} from '../kernel/body'
import { credentials } from '../kernel/credentials'
import type { Settings } from '../options'
import { checkRedirectUri } from './allowed'

const PROVIDERS = new Map([
  ['0e6a50f5-b523-4e29-990d-f37fa2ffdd69', 'Google'],
  ['3ecad13f-52c3-483d-911f-31dbcf2a6d23', 'Facebook'],
])
const PROMPTS = ['login', 'none', 'consent', 'select_account'] as const
const RESPONSE_MODES = ['query', 'fragment', 'web_message'] as const

export function checkClientId(value: unknown, field: string): void {
  if (requireString(value, field) !== credentials.clientId) {
    throw violation(field, 'is not the id of an OAuth app of this site')
  }
}

/** Checks the `auth` intent of a redirect session. */
export function readAuthRequest(settings: Settings, auth: Input): AuthRequest {
  const request = requireObject(auth.authRequest, 'auth.authRequest')
  const field = (name: string): [unknown, string] => [request[name], `auth.authRequest.${name}`]

  checkClientId(...field('clientId'))
  requireEnum(...field('responseType'), ['code'])
  // Guess: PKCE with S256 is required, and the response mode defaults to `query`.
  requireEnum(...field('codeChallengeMethod'), ['S256'])
  const codeChallenge = requireString(...field('codeChallenge'))
  if (!/^[\w-]{43}$/.test(codeChallenge)) {
    const wanted = 'must be a SHA-256 hash in base64url without padding'
    throw violation('auth.authRequest.codeChallenge', wanted, 'FORMAT')
  }
  const responseMode = optionalEnum(...field('responseMode'), RESPONSE_MODES) ?? 'query'
  const readUri = responseMode === 'web_message' ? optionalString : requireString
  const redirectUri = readUri(...field('redirectUri')) || undefined
  if (redirectUri) checkRedirectUri(settings, redirectUri, 'auth.authRequest.redirectUri')
  const idp = optionalString(...field('idp'))

  return {
    responseMode,
    redirectUri,
    codeChallenge,
    state: optionalString(...field('state')),
    sessionToken: optionalString(...field('sessionToken')),
    prompt: optionalEnum(auth.prompt, 'auth.prompt', PROMPTS),
    // Guess: a connection id other than Google's or Facebook's stands for a single sign-on provider
    // of the site.
    provider: idp && (PROVIDERS.get(idp) ?? 'single sign-on'),
  }
}
