import { HandcartError } from '../errors/error'
import { requestIdOf } from '../http/normalise-error'
import type { Call, Send } from '../http/types'
import type { AccessToken, RefreshToken, TokenRole, Tokens } from './types'

export type Grant = Record<string, string | undefined>

interface TokenAnswer {
  access_token?: string
  refresh_token?: string
  expires_in?: number
}

const FAILED = 'Failed to fetch tokens from OAuth API'
/** Refresh this early, so that a token does not expire while a request is in flight. */
const RENEWAL_MARGIN_SECONDS = 60

export function isValid(token: AccessToken, marginSeconds = RENEWAL_MARGIN_SECONDS): boolean {
  return !!token.value && token.expiresAt - marginSeconds > Date.now() / 1000
}

/** Rules out obvious error pages, such as a proxy's HTML. `isRefusal` is the strict check. */
function mayBeFromWix(status: number, body: string): boolean {
  return status === 400 || status === 401 ? !/^\s*</.test(body) : status > 401 && body[0] === '{'
}

/** Requests tokens. `read` allows retries, so never pass it for a single-use grant. */
export async function requestTokens(
  send: Send,
  grant: Grant,
  role: TokenRole,
  call?: Partial<Call>,
): Promise<Tokens> {
  const answer = await send<TokenAnswer | undefined>({
    method: 'POST',
    path: '/oauth2/token',
    body: grant,
    forShopper: role !== 'none',
    describeFailure: (response, body) => [
      mayBeFromWix(response.status, body) ? 'auth' : 'system',
      `${FAILED}: ${response.statusText || response.status}, request id ${requestIdOf(response) ?? 'unknown'}: ${body}`,
    ],
    ...call,
  })
  if (!answer?.access_token)
    throw new HandcartError('system', `${FAILED}: the response has no access token`)
  return {
    accessToken: {
      value: answer.access_token,
      expiresAt: Math.floor(Date.now() / 1000 + (Number(answer.expires_in) || 0)),
    },
    refreshToken: { value: answer.refresh_token || grant.refreshToken || '', role },
  }
}

export function requestVisitor(send: Send, clientId: string): Promise<Tokens> {
  return requestTokens(send, { clientId, grantType: 'anonymous' }, 'visitor', { read: true })
}

export function requestRenewal(send: Send, clientId: string, token: RefreshToken): Promise<Tokens> {
  const grant = { clientId, refreshToken: token.value, grantType: 'refresh_token' }
  return requestTokens(send, grant, token.role, { read: true })
}
