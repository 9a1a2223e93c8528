import type { Caller } from '../kernel/context'

const MAX_ENTRIES = 5000
const MAX_BODY_BYTES = 65_536
const REDACTED = '[redacted]'
const SECRET_NAME = /password|secret|token|verifier|captcha|ticket|authorization|cookie|api.?key/i
/** Here a `code` signs someone in. Elsewhere it names a coupon. */
const SIGN_IN_PATH = /^\/(oauth|_api\/iam|sandbox\/login)/

/** One request, with passwords, tokens and keys replaced by `[redacted]`. */
export interface LoggedRequest {
  /** Also sent as `x-wix-request-id`. */
  id: string
  /** When it arrived, on the sandbox clock. */
  at: number
  method: string
  host: string
  path: string
  /** A repeated name keeps its last value. */
  query: Record<string, string>
  /** By lower-case name. */
  headers: Record<string, string>
  /** Parsed JSON or form fields. Left out when empty, unreadable or over 64 KiB. */
  body?: unknown
  /** Whose valid credentials it carried. */
  caller?: Caller
  /** 0 until it is answered, and for good if it never is. */
  status: number
}

export interface RequestLog {
  readonly entries: LoggedRequest[]
  /** Adds an entry, which the gateway completes as the request goes on. */
  open(request: Request, at: number): LoggedRequest
}

function redact(path: string, name: string, value: unknown): unknown {
  const secret = SECRET_NAME.test(name) || (name === 'code' && SIGN_IN_PATH.test(path))
  if (secret) return REDACTED
  // The address of a hosted page holds its token.
  return name === 'referer' ? String(value).split('?')[0] : value
}

function redactPairs(path: string, pairs: Iterable<[string, string]>): Record<string, string> {
  return Object.fromEntries(
    [...pairs].map(([name, value]) => [name, String(redact(path, name, value))]),
  )
}

export function loggedBody({ path, headers }: LoggedRequest, body?: Uint8Array): unknown {
  if (!body?.length || body.length > MAX_BODY_BYTES) return undefined
  const text = new TextDecoder().decode(body)
  try {
    return JSON.parse(text, (name, value) => redact(path, name, value))
  } catch {
    const isForm = headers['content-type']?.includes('x-www-form-urlencoded')
    // In anything else, a secret could not be told from the rest.
    return isForm && /^\w+=/.test(text) ? redactPairs(path, new URLSearchParams(text)) : undefined
  }
}

export function createRequestLog(): RequestLog {
  const entries: LoggedRequest[] = []
  return {
    entries,
    open(request, at) {
      const { host, pathname: path, searchParams } = new URL(request.url)
      const headers: [string, string][] = []
      request.headers.forEach((value, name) => void headers.push([name.toLowerCase(), value]))
      const entry: LoggedRequest = {
        id: crypto.randomUUID(),
        at,
        method: request.method,
        host,
        path,
        query: redactPairs(path, searchParams),
        headers: redactPairs(path, headers),
        status: 0,
      }
      if (entries.push(entry) > MAX_ENTRIES) entries.shift()
      return entry
    },
  }
}
