import type { CookieAttributes } from '../auth/storage/cookie-jar'

/** The cookies that a request has set or removed, by name. */
export type Changes = Map<string, [value: string, attributes: CookieAttributes]>

/** Returns the response with edited headers, which may take a copy of it. */
export function withHeaders<Sent extends Response>(
  response: Sent,
  edit: (headers: Headers) => void,
): Sent {
  try {
    edit(response.headers)
    return response
  } catch {
    // Redirects and fetched responses have frozen headers.
    const copy = new Response(response.body, response)
    edit(copy.headers)
    return copy as Sent
  }
}

export function forwardedHeaders(request: Request, changes: Changes): Headers {
  const headers = new Headers(request.headers)
  const kept = (headers.get('cookie') ?? '')
    .split(/;\s*/)
    .filter((pair) => pair && !changes.has(pair.split('=')[0] as string))
  const added = [...changes].map(
    ([name, [value]]) => value && `${name}=${encodeURIComponent(value)}`,
  )
  if (changes.size) headers.set('cookie', [...kept, ...added].filter(Boolean).join('; '))
  return headers
}
