import { createApp } from './app'
import { type CatalogControls, createCatalog } from './catalog'
import { createCommerce, type ShopControls } from './commerce'
import { createEvents, type WebhookControls } from './events'
import { createGateway } from './gateway'
import type { FaultControls } from './gateway/faults'
import { createFetch } from './gateway/in-process'
import { type Listener, listen } from './gateway/listen'
import type { LoggedRequest } from './gateway/request-log'
import { createIdentity } from './identity'
import { authenticate, identify, requireMerchant } from './identity/callers'
import type { MemberControls } from './identity/controls'
import { createDirectory } from './identity/directory'
import type { Mail } from './identity/mailbox'
import { createTokens } from './identity/tokens'
import { type Clock, createClock } from './kernel/clock'
import type { Context } from './kernel/context'
import { credentials } from './kernel/credentials'
import type { SandboxOptions, SandboxSwitches } from './options'
import { homeRoutes } from './pages/home'
import { redirectRoutes } from './redirects/routes'
import { changeSettings, createSettings } from './settings'

/** The origin of hosted pages while nothing listens. Only `sandbox.fetch` reaches it. */
const IN_PROCESS_ORIGIN = 'https://sandbox.invalid'

/** One store with its shoppers, held in memory. */
export interface Sandbox {
  /** For `oauthStrategy`. Like the other credentials, it is the same in every sandbox. */
  readonly clientId: string
  /** For `apiKeyStrategy`, with `siteId`. */
  readonly apiKey: string
  readonly siteId: string
  /** For `appStrategy`, with `appSecret` and `instanceId`. */
  readonly appId: string
  readonly appSecret: string
  readonly instanceId: string
  /** The PEM that verifies this sandbox's webhooks. */
  readonly publicKey: string
  /** Answers in process, for any host. A redirect is returned, not followed. */
  readonly fetch: typeof fetch
  /** Serves HTTP on loopback; port 0, the default, picks a free one. Hosted URLs then lead there. */
  listen(port?: number): Promise<Listener>
  /** Changes switches from the next request on. `undefined` restores a default. */
  configure(switches: SandboxSwitches): void
  /** The latest 5000 requests, in order of arrival. */
  readonly requests: readonly LoggedRequest[]
  clearRequests(): void
  readonly clock: Clock
  readonly faults: FaultControls
  /** The latest 1000 e-mails, oldest first. Also shown at `/sandbox/mailbox`. */
  readonly mailbox: readonly Mail[]
  readonly members: MemberControls
  readonly catalog: CatalogControls
  readonly shop: ShopControls
  readonly webhooks: WebhookControls
}

/**
 * Starts a local stand-in for a Wix store. It opens no socket until `listen` is called.
 *
 * @throws A `TypeError` that names an unknown or malformed option.
 * @example
 * const sandbox = await createSandbox({ catalog: 'v3' })
 * createClient({ auth: oauthStrategy({ clientId: sandbox.clientId }), fetch: sandbox.fetch })
 */
export async function createSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const settings = createSettings(options)
  const clock = createClock(() => void events.controls.flush())
  const events = await createEvents({ clock })
  const tokens = createTokens(clock)
  const directory = createDirectory(clock)
  const listeners = new Set<Listener>()

  const context: Context = {
    settings,
    clock,
    origin: () => [...listeners].at(-1)?.url ?? IN_PROCESS_ORIGIN,
    emit: events.deliver,
    authenticate: (c) => authenticate(tokens, c.req.raw.headers),
    requireMerchant: (c) => requireMerchant(tokens, c.req.raw.headers),
    findMember: directory.summary,
  }
  const catalog = createCatalog(context)
  const commerce = createCommerce(context, catalog.store)
  const identity = createIdentity({ context, tokens, directory, mergeCarts: commerce.mergeCarts })
  const app = createApp([
    homeRoutes(context),
    identity.routes,
    redirectRoutes(context, { ...identity.flows, startCheckout: commerce.startCheckout }),
    catalog.routes,
    commerce.routes,
  ])
  const gateway = createGateway(context, app, (headers) => identify(tokens, headers))

  return {
    ...credentials,
    publicKey: events.publicKey,
    fetch: createFetch(gateway.handle),
    async listen(port = 0) {
      const listener = await listen(gateway.handle, port)
      listeners.add(listener)
      return {
        url: listener.url,
        close() {
          listeners.delete(listener)
          return listener.close()
        },
      }
    },
    configure: (switches) => changeSettings(settings, switches),
    requests: gateway.requests,
    clearRequests: () => void gateway.requests.splice(0),
    clock,
    faults: gateway.faults,
    mailbox: identity.mails,
    members: identity.controls,
    catalog: catalog.controls,
    shop: commerce.controls,
    webhooks: events.controls,
  }
}
