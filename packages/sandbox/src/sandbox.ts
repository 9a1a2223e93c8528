import { createApp } from './app'
import { type BackInStockControls, createBackInStock } from './back-in-stock'
import { type CatalogControls, createCatalog } from './catalog'
import { createCommerce, type ShopControls } from './commerce'
import { createEvents, type Events, type WebhookControls } from './events'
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
import type { Context, Site } from './kernel/context'
import { credentials } from './kernel/credentials'
import { isInBrowser } from './kernel/runtime'
import type { SandboxOptions, SandboxSwitches, Settings } from './options'
import { homeRoutes } from './pages/home'
import { recommendationRoutes } from './recommendations/routes'
import { redirectRoutes } from './redirects/routes'
import { changeSettings, createSettings } from './settings'
import { createSites, type Sites, setAppInstalled } from './sites'

/** The origin of hosted pages while nothing listens. Only `sandbox.fetch` reaches it. */
const IN_PROCESS_ORIGIN = 'https://sandbox.invalid'

/** One store with its shoppers, held in memory. */
export interface Sandbox {
  /** For `oauthStrategy`. The credentials are the same in every new sandbox. */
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
  /** Serves HTTP on loopback, in Node. Port 0, the default, picks a free one. Hosted URLs lead there. */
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
  readonly backInStock: BackInStockControls
  readonly webhooks: WebhookControls
  /**
   * Opens another store and installs the app on it, which sends `AppInstalled`. It has its own data,
   * `siteId` and `instanceId`, and shares `clock`, `webhooks` and the other credentials. Every
   * site's `fetch` and URL pass a request on to the site of its token or `wix-site-id`.
   */
  addSite(options?: Omit<SandboxOptions, 'privateKey'>): Promise<Sandbox>
  /** Sends `AppRemoved`. The app's tokens and instance id are then refused, and events stop. */
  removeApp(): void
  /** Installs the app again after `removeApp`, which sends `AppInstalled`. */
  installApp(): void
}

/** What the sites of one sandbox share. */
interface Shared {
  clock: Clock
  events: Events
  sites: Sites
}

/**
 * Starts a local stand-in for a Wix store. It opens no socket until `listen` is called.
 *
 * @throws A `TypeError` that names an unknown or malformed option.
 * @example
 * const sandbox = await createSandbox()
 * const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
 * createClient({ auth, fetch: sandbox.fetch })
 */
export async function createSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const settings = createSettings(options)
  if (globalThis.isSecureContext === false && isInBrowser()) {
    throw new Error('The sandbox needs Web Crypto: open this page over HTTPS or on localhost.')
  }
  const clock = createClock(() => void events.controls.flush())
  const events = await createEvents(clock, settings.privateKey)
  const site = { siteId: credentials.siteId, instanceId: credentials.instanceId, hasApp: true }
  return openSite({ clock, events, sites: createSites() }, site, settings)
}

function openSite(shared: Shared, site: Site, settings: Settings): Sandbox {
  const { clock, events, sites } = shared
  const tokens = createTokens(clock)
  const directory = createDirectory(clock)
  const listeners = new Set<Listener>()

  const context: Context = {
    settings,
    site,
    clock,
    origin: () => [...listeners].at(-1)?.url ?? IN_PROCESS_ORIGIN,
    pictureUrl: (id) => catalog.pictureUrl(id),
    emit: (event) => events.deliver(event, site),
    authenticate: (c) => authenticate(site, tokens, c.req.raw.headers),
    requireMerchant: (c) => requireMerchant(site, tokens, c.req.raw.headers),
    grantAppAccess: sites.grantAppAccess,
    isOnlySite: sites.isOnlySite,
    findMember: directory.summary,
  }
  const catalog = createCatalog(context)
  const commerce = createCommerce(context, catalog.store)
  const identity = createIdentity({ context, tokens, directory, mergeCarts: commerce.mergeCarts })
  const backInStock = createBackInStock(context)
  const app = createApp([
    homeRoutes(context),
    identity.routes,
    redirectRoutes(context, { ...identity.flows, startCheckout: commerce.startCheckout }),
    catalog.routes,
    commerce.routes,
    backInStock.routes,
    recommendationRoutes(context, catalog.controls, commerce.controls),
  ])
  const gateway = createGateway(context, app, (headers) => identify(tokens, headers))
  sites.add({ site, tokens, handle: gateway.handle })
  const handle = sites.route(gateway.handle)

  return {
    ...credentials,
    siteId: site.siteId,
    instanceId: site.instanceId,
    publicKey: events.publicKey,
    fetch: createFetch(handle),
    async listen(port = 0) {
      const listener = await listen(handle, port)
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
    backInStock: backInStock.controls,
    webhooks: events.controls,
    async addSite(options = {}) {
      if ('privateKey' in options)
        throw new TypeError('addSite takes no privateKey: sites share one')
      const { privateKey } = settings
      const newSite = {
        siteId: crypto.randomUUID(),
        instanceId: crypto.randomUUID(),
        hasApp: false,
      }
      const added = openSite(shared, newSite, { ...createSettings(options), privateKey })
      added.installApp()
      return added
    },
    removeApp: () => setAppInstalled(context, tokens, false),
    installApp: () => setAppInstalled(context, tokens, true),
  }
}
