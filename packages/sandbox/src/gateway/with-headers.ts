/** A browser drops `Cookie`, `Origin` and `Referer` from a Request, but not from bare Headers. */
export function withHeaders(request: Request, headers: Headers): Request {
  return Object.defineProperty(request, 'headers', { value: headers })
}
