import { SignJWT } from 'jose'
import { credentials } from '../kernel/credentials'
import { buildPayload, type EventInput, type SignedIdentity } from './envelope'
import { keysFor } from './keys'

// Guess: an event's token lasts 3,600,000 seconds, as published deliveries do, and a plugin call's
// 300.
const EVENT_LIFETIME_S = 3_600_000
const PLUGIN_CALL_LIFETIME_S = 300

export interface SignerOptions {
  /** Makes a key of its own, to test rotation or a wrong key. By default every signer and sandbox in the process has the same one. */
  newKey?: boolean
  /** Signs with this RSA key, as PKCS #8 PEM. */
  privateKey?: string
  /** The audience of plugin calls. Defaults to `sandbox.appId`. */
  appId?: string
  /** Defaults to `sandbox.instanceId`. */
  instanceId?: string
  /** Defaults to `sandbox.siteId`. */
  siteId?: string
  /** Epoch milliseconds. Defaults to `Date.now`. */
  now?: () => number
}

export interface PluginCallInput {
  /** Such as `ECOM_SHIPPING_RATES`. The token does not name the method: the URL does. */
  componentType: string
  request: object
  /** Added to the call's metadata. */
  metadata?: {
    currency?: string
    languages?: string[]
    identity?: SignedIdentity
    [field: string]: unknown
  }
}

/** JWT claims to set instead of the usual ones, such as a past `exp`. `undefined` removes one. */
export type Claims = Record<string, unknown>

/** Each method resolves to a token, which is the whole body of Wix's request. */
export interface Signer {
  /** The PEM to give `createWebhooks` and `createServicePlugins`. */
  publicKey: string
  signEvent(event: EventInput, claims?: Claims): Promise<string>
  signPluginCall(call: PluginCallInput, claims?: Claims): Promise<string>
  /** Signs exactly these claims. */
  sign(claims: Claims): Promise<string>
}

/**
 * Signs events and service plugin calls as Wix does, to test handlers with.
 *
 * @example
 * const signer = await createSigner()
 * const webhooks = createWebhooks({ publicKey: signer.publicKey })
 * await webhooks.process(
 *   await signer.signEvent({ type: 'wix.ecom.v1.order_created', kind: 'created', payload: order }),
 * )
 */
export async function createSigner(options: SignerOptions = {}): Promise<Signer> {
  const appId = options.appId ?? credentials.appId
  const instanceId = options.instanceId ?? credentials.instanceId
  const siteId = options.siteId ?? credentials.siteId
  const now = options.now ?? ((): number => Date.now())
  const keys = await keysFor(options)

  const sign = (claims: Claims): Promise<string> =>
    new SignJWT(claims).setProtectedHeader({ kid: keys.id, alg: 'RS256' }).sign(keys.privateKey)

  function validFor(seconds: number): Claims {
    const iat = Math.floor(now() / 1000)
    return { iat, exp: iat + seconds }
  }

  return {
    publicKey: keys.publicKey,
    sign,
    async signEvent(event, claims) {
      const message = {
        eventType: event.type,
        instanceId: event.instanceId ?? instanceId,
        data: JSON.stringify(buildPayload(event, now())),
        identity: JSON.stringify(event.identity),
        accountInfo: { accountId: 'sandbox-account', siteId: event.siteId ?? siteId },
      }
      return sign({ data: JSON.stringify(message), ...validFor(EVENT_LIFETIME_S), ...claims })
    },
    async signPluginCall({ componentType, request, metadata }, claims) {
      const requestId = crypto.randomUUID()
      const data = {
        request,
        metadata: { appExtensionType: componentType, instanceId, requestId, ...metadata },
      }
      const lifetime = validFor(PLUGIN_CALL_LIFETIME_S)
      return sign({ iss: 'wix.com', aud: appId, data, ...lifetime, ...claims })
    },
  }
}
