import { Hono, type Context as HonoContext } from 'hono'
import { type Input, readInput } from '../kernel/body'
import type { Caller } from '../kernel/context'
import { APP_REFRESH_TOKEN, credentials } from '../kernel/credentials'
import { sha256Base64url } from '../kernel/digest'
import { PlatformError } from '../kernel/errors'
import { vouchedShopper } from './callers'
import type { Member } from './directory'
import type { Realm } from './realm'
import { ACCESS_LIFETIME_S, APP } from './tokens'

type Grant = (realm: Realm, fields: Input, headers: Headers) => object

const VERIFIER = /^[\w.~-]{43,128}$/

/** Guess: the token endpoint refuses with the errors of RFC 6749, section 5.2. */
function refusal(error: string, description: string, status = 400): PlatformError {
  return new PlatformError(status, description, { error, error_description: description })
}

/** Guess: every grant takes camelCase and snake_case names, as JSON or as a form. */
async function readFields(c: HonoContext): Promise<Input> {
  const isForm = c.req.header('content-type')?.includes('x-www-form-urlencoded')
  const fields = isForm
    ? [...new URLSearchParams(await c.req.text())]
    : Object.entries(await readInput(c))
  const camel = (name: string): string => name.replace(/_(.)/g, (_, first) => first.toUpperCase())
  return Object.fromEntries(fields.map(([name, value]) => [camel(name), value]))
}

function required(fields: Input, name: string): string {
  const value = fields[name]
  if (typeof value === 'string' && value) return value
  throw refusal('invalid_request', `${name} is required.`)
}

function checkClient(fields: Input): void {
  if (required(fields, 'clientId') === credentials.clientId) return
  throw refusal('invalid_client', `Unknown client id. The sandbox's is ${credentials.clientId}.`)
}

function checkSecret(fields: Input, clientId: string): void {
  const known = required(fields, 'clientId') === clientId
  if (known && required(fields, 'clientSecret') === credentials.appSecret) return
  throw refusal('invalid_client', 'The app id or secret is wrong.')
}

function bearer(access_token: string): object {
  return { access_token, token_type: 'Bearer', expires_in: ACCESS_LIFETIME_S }
}

function sessionFor(realm: Realm, caller: Caller, refreshToken?: string): object {
  const refresh_token = refreshToken ?? realm.tokens.refresh.issue(caller)
  return { ...bearer(realm.tokens.access.issue(caller)), refresh_token }
}

function signIn(realm: Realm, member: Member, visitorId: string | undefined): object {
  const { settings, clock } = realm.context
  member.lastLoginAt = clock.now()
  if (settings.mergeCartsAtLogin && visitorId) realm.mergeCarts(visitorId, member.id)
  return sessionFor(realm, { kind: 'member', id: member.id })
}

const anonymous: Grant = (realm, fields) => {
  checkClient(fields)
  return sessionFor(realm, { kind: 'visitor', id: crypto.randomUUID() })
}

const refresh: Grant = (realm, fields) => {
  if (fields.clientId !== undefined) checkClient(fields)
  const token = required(fields, 'refreshToken')
  const caller = realm.tokens.refresh.find(token)
  if (!caller) throw refusal('invalid_grant', 'The refresh token is unknown or revoked.')
  // The old token stays usable either way: the official SDK never stores a new one.
  return sessionFor(realm, caller, realm.context.settings.rotateRefreshTokens ? undefined : token)
}

const authorizationCode: Grant = (realm, fields) => {
  checkClient(fields)
  const verifier = required(fields, 'codeVerifier')
  // Guess: a failed exchange uses up its authorization code.
  const grant = realm.grants.spend(required(fields, 'code'))
  if (!grant) throw refusal('invalid_grant', 'The code is unknown, expired or already used.')
  const { redirectUri, codeChallenge } = grant.oauth
  if (redirectUri !== (fields.redirectUri || undefined)) {
    throw refusal('invalid_grant', 'redirectUri is not that of the authorization request.')
  }
  const challenge = sha256Base64url(verifier)
  if (!VERIFIER.test(verifier) || challenge !== codeChallenge) {
    throw refusal('invalid_grant', 'codeVerifier is malformed or does not match the challenge.')
  }
  return signIn(realm, grant.member, grant.visitorId)
}

const authorizedClient: Grant = (realm, fields, headers) => {
  const shopper = vouchedShopper(realm.tokens, headers)
  if (!shopper) {
    throw refusal('invalid_client', 'Authorization must be "<access token>,<API key>".', 401)
  }
  const member = realm.directory.byId(required(fields, 'memberId'))
  if (!member) throw refusal('invalid_grant', 'No member has this id.')
  if (member.awaitsApproval) throw refusal('invalid_grant', 'The member awaits approval.')
  if (fields.sessionToken !== undefined && realm.logins.spend(fields.sessionToken) !== member) {
    throw refusal('invalid_grant', "The session token is expired, used or not this member's.")
  }
  return signIn(realm, member, shopper.kind === 'visitor' ? shopper.id : undefined)
}

const clientCredentials: Grant = ({ context, tokens }, fields) => {
  // A headless client belongs to one site, so it names no instance.
  if (fields.clientId === credentials.clientId) {
    checkSecret(fields, credentials.clientId)
    return bearer(tokens.access.issue({ kind: 'app', id: credentials.clientId }))
  }
  checkSecret(fields, credentials.appId)
  // Guess: an app's token request may leave out the instance id only where there is one
  // installation.
  const isImplied = !fields.instanceId && context.isOnlySite()
  const instanceId = isImplied ? context.site.instanceId : required(fields, 'instanceId')
  const token = context.grantAppAccess(instanceId)
  if (!token) throw refusal('invalid_grant', 'The app has no instance with this id.')
  return bearer(token)
}

const legacyRefresh: Grant = ({ context, tokens }, fields) => {
  checkSecret(fields, credentials.appId)
  if (!context.site.hasApp) throw refusal('invalid_grant', 'The app was removed from this site.')
  if (required(fields, 'refreshToken') !== APP_REFRESH_TOKEN) {
    throw refusal('invalid_grant', `Unknown refresh token. The sandbox's is ${APP_REFRESH_TOKEN}.`)
  }
  return { access_token: tokens.legacyAccess.issue(APP), refresh_token: APP_REFRESH_TOKEN }
}

export function tokenRoutes(realm: Realm): Hono {
  const endpoint = (grants: Record<string, Grant>) => async (c: HonoContext) => {
    const fields = await readFields(c)
    const type = required(fields, 'grantType')
    const grant = Object.hasOwn(grants, type) ? grants[type] : undefined
    if (!grant) {
      throw refusal('unsupported_grant_type', `Use one of: ${Object.keys(grants).join(', ')}.`)
    }
    return c.json(grant(realm, fields, c.req.raw.headers), 200, { 'cache-control': 'no-store' })
  }
  const grants = {
    anonymous,
    refresh_token: refresh,
    authorization_code: authorizationCode,
    authorized_client: authorizedClient,
    client_credentials: clientCredentials,
  }
  return new Hono()
    .post('/oauth2/token', endpoint(grants))
    .post('/oauth/access', endpoint({ refresh_token: legacyRefresh }))
}
