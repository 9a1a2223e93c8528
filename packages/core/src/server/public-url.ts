import { parseUrl } from '../http/url'

/** The URL that the browser asked for, which behind a proxy differs from `request.url`. */
export function publicUrl(request: Request): URL {
  const url = new URL(request.url)
  const first = (name: string): string | undefined =>
    request.headers.get(name)?.split(',')[0]?.trim()
  const protocol = first('x-forwarded-proto') === 'https' ? 'https:' : url.protocol
  const host = first('x-forwarded-host') ?? first('host') ?? url.host
  const origin = parseUrl(`${protocol}//${host}`)?.origin ?? url.origin
  return parseUrl(origin + url.pathname + url.search) ?? url
}
