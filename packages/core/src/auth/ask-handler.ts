import { type HandcartErrorKind, usageError } from '../http/error'
import { parseJson } from '../http/json'
import { createTransport } from '../http/transport'
import type { TransportOptions } from '../http/types'
import { parseUrl } from '../http/url'
import type { AccessToken, TokenRole } from './types'

/** What a session handler tells the browser. It never holds a refresh token. */
export interface HandlerAnswer {
  clientId: string
  role: TokenRole
  id?: string
  accessToken?: AccessToken
  /** Whether a guest's cart waits to be carried over. */
  hasGuest?: boolean
}

/** Runs one of the session handler's actions. Only a `read` is retried. */
export function askHandler<Result = HandlerAnswer>(
  { url: address, fetch, timeoutMs, retries }: TransportOptions & { url: string },
  action: string,
  body: object,
  read = false,
): Promise<Result> {
  const url = parseUrl(address, globalThis.location?.href)
  if (!url) {
    throw usageError('serverSessionStrategy is for browsers. On a server, use requestSession.')
  }
  return createTransport({ baseUrl: url.origin, fetch, timeoutMs, retries })({
    method: 'POST',
    path: url.pathname,
    query: { action },
    body,
    read,
    describeFailure({ status }, text) {
      const { kind = 'system', message } =
        parseJson<{ kind?: HandcartErrorKind; message?: string }>(text) ?? {}
      return [kind, message ?? `The session handler at ${url.pathname} answered ${status}`]
    },
  })
}
