const REASONS: Record<number, string> = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
}

const writers = {
  html: (reason: string): string => `<!doctype html><title>${reason}</title><h1>${reason}</h1>`,
  json: (reason: string): string => JSON.stringify({ message: reason }),
  text: (reason: string): string => reason,
  empty: (): null => null,
}

const contentTypes = { html: 'text/html', json: 'application/json', text: 'text/plain' }

export type PageKind = keyof typeof writers

export function isPageKind(value: unknown): value is PageKind {
  return typeof value === 'string' && Object.hasOwn(writers, value)
}

/** What a proxy or firewall in front of Wix sends: a status without the error envelope. */
export function errorPage(kind: PageKind, status: number, headers: Headers): Response {
  if (kind !== 'empty' && !headers.has('content-type')) {
    headers.set('content-type', contentTypes[kind])
  }
  return new Response(writers[kind](REASONS[status] ?? 'Error'), { status, headers })
}
