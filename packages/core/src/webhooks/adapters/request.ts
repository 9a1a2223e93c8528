import { usageError } from '../../errors/error'

/** `webhooks.handle`, `plugins.handle`, or a function that picks between them. */
export type WebHandler = (request: Request) => Response | Promise<Response>

/** Carries over what the receivers read: whether it is a POST, the path, the body and its length. */
export function toRequest(
  method: string | undefined,
  path: string,
  body: BodyInit | null,
  length?: string,
): Request {
  // Joined as text, so that no path can make the URL invalid.
  const url = `http://localhost/${path.replace(/^\//, '')}`
  // Request refuses some methods, such as TRACE, and all but POST get the same answer.
  if (method !== 'POST') return new Request(url)
  const headers: HeadersInit = length ? { 'content-length': length } : {}
  return new Request(url, { method, headers, body, duplex: 'half' } as RequestInit)
}

export function checkHandler(handle: WebHandler): void {
  if (typeof handle !== 'function') throw usageError('Pass webhooks.handle or plugins.handle')
}
