export function isPreflight({ method, headers }: Request): boolean {
  return method === 'OPTIONS' && headers.has('access-control-request-method')
}

/** Guess: pages of any origin may call the API, with any header and without cookies. */
export function answerPreflight({ headers }: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      'access-control-allow-origin': '*',
      'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
      'access-control-allow-headers': headers.get('access-control-request-headers') ?? '',
      'access-control-max-age': '600',
    },
  })
}

export function allowAnyOrigin({ headers }: Response): void {
  headers.set('access-control-allow-origin', '*')
  headers.set('access-control-expose-headers', 'x-wix-request-id, x-wix-consistent, retry-after')
}
