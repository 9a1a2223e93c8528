import type { Handler } from './gateway'
import { belongsTo } from './identity/callers'
import { APP, revokeAppTokens, type Tokens } from './identity/tokens'
import type { Context, Site } from './kernel/context'
import { credentials } from './kernel/credentials'

interface OpenSite {
  site: Site
  tokens: Tokens
  handle: Handler
}

/** The sites of one sandbox. Like Wix's host, each address of it serves them all. */
export interface Sites {
  add(open: OpenSite): void
  /** Gives a request to the site of its credentials, or else to `fallback`. */
  route(fallback: Handler): Handler
  grantAppAccess: Context['grantAppAccess']
  isOnlySite: Context['isOnlySite']
}

export function createSites(): Sites {
  const all: OpenSite[] = []
  return {
    add: (open) => void all.push(open),
    route: (fallback) => (request, signal) => {
      const owner = all.find(({ site, tokens }) => belongsTo(site, tokens, request.headers))
      return (owner?.handle ?? fallback)(request, signal)
    },
    isOnlySite: () => all.length === 1,
    grantAppAccess: (instanceId) =>
      all
        .find(({ site }) => site.hasApp && site.instanceId === instanceId)
        ?.tokens.access.issue(APP),
  }
}

/** Installs or removes the app, and tells it so. Does nothing if that is the state already. */
export function setAppInstalled({ site, emit }: Context, tokens: Tokens, installed: boolean): void {
  if (site.hasApp === installed) return
  // The app hears of a site only while it is installed there, so the event goes out in that state.
  site.hasApp = true
  emit({
    type: installed ? 'AppInstalled' : 'AppRemoved',
    kind: 'legacy',
    entityId: site.instanceId,
    payload: { appId: credentials.appId },
  })
  site.hasApp = installed
  // Guess: removing the app ends its tokens at once, and a new installation has the old instance
  // id.
  if (!installed) revokeAppTokens(tokens)
}
