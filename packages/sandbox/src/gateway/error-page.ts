import { STATUS_CODES } from 'node:http'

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

/** What a proxy or firewall in front of the platform sends: a status without the error envelope. */
export function errorPage(kind: PageKind, status: number, headers: Headers): Response {
  if (kind !== 'empty' && !headers.has('content-type')) {
    headers.set('content-type', contentTypes[kind])
  }
  return new Response(writers[kind](STATUS_CODES[status] ?? 'Error'), { status, headers })
}
