import { violation } from '../kernel/body'
import type { Settings } from '../options'

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]']
const EXAMPLE_HOST = 'shop.example'

export function webUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined
  return url && /^https?:$/.test(url.protocol) ? url : undefined
}

function allowedByDefault(text: string): boolean {
  const url = webUrl(text)
  if (!url) return false
  return LOOPBACK_HOSTS.includes(url.hostname) || url.origin === `https://${EXAMPLE_HOST}`
}

/** Whether a page of this origin may receive the login frame's message. */
export function isAllowedOrigin({ redirectUris }: Settings, origin: string): boolean {
  // Guess: the login frame serves the origin of any allowed redirect URI, whatever its path.
  return redirectUris?.some((uri) => webUrl(uri)?.origin === origin) ?? allowedByDefault(origin)
}

/** Guess: a redirect URI that is not allowed fails the call that names it, with 400. */
export function checkRedirectUri({ redirectUris }: Settings, uri: string, field: string): void {
  if (redirectUris?.includes(uri) ?? allowedByDefault(uri)) return
  throw violation(field, "is not an allowed redirect URI (the sandbox's redirectUris option)")
}

export function isAllowedCallback(settings: Settings, url: string): boolean {
  // Guess: an allowed redirect URI is an allowed callback too, so a mobile app can return from logout.
  if (settings.redirectUris?.includes(url)) return true
  const domains = settings.redirectDomains ?? [...LOOPBACK_HOSTS, EXAMPLE_HOST]
  const host = webUrl(url)?.hostname
  return domains.some((domain) => domain.toLowerCase() === host)
}

export function checkCallback(settings: Settings, url: string, field: string): void {
  if (isAllowedCallback(settings, url)) return
  throw violation(field, "is not on an allowed domain (the sandbox's redirectDomains option)")
}
