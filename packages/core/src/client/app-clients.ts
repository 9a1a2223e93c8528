import { type AppStrategyOptions, appStrategy } from '../auth/strategies/app-strategy'
import { cleanText, refuseUnknown, wholeNumber } from '../values/arguments'
import { createClient } from './create-client'
import { CLIENT_OPTIONS } from './options'
import type { Client, ClientOptions, Modules } from './types'

/** The app's credentials, and the options of `createClient` that all its clients share. */
export interface AppClientsOptions<Bound extends Modules>
  extends Pick<AppStrategyOptions, 'appId' | 'appSecret' | 'dangerouslyAllowBrowser'>,
    Omit<ClientOptions<Bound, undefined>, 'auth' | 'elevatedAuth'> {
  /** How many clients are kept, with their tokens. The one longest unused goes first. Default 1000. */
  maxClients?: number | undefined
}

/**
 * For an app that many sites have installed. Returns a function from an installation's id to the
 * client that acts on its site. Make it once, outside the request, so that tokens are reused.
 *
 * @example
 * const clientFor = createAppClients({ appId, appSecret, modules: { orders } })
 * webhooks.on('wix.ecom.v1.order_created', ({ instanceId, entityId }) =>
 *   clientFor(instanceId).orders.getOrder(entityId),
 * )
 * @throws A `usage` error that names the option when one is missing or malformed.
 */
export function createAppClients<Bound extends Modules = Record<never, never>>(
  options: AppClientsOptions<Bound>,
): (instanceId: string) => Client<Bound, undefined> {
  const { auth, elevatedAuth, ...shared } = CLIENT_OPTIONS
  refuseUnknown(options, {
    appId: true,
    appSecret: true,
    dangerouslyAllowBrowser: true,
    maxClients: true,
    ...shared,
  })
  const {
    appId,
    appSecret,
    dangerouslyAllowBrowser,
    maxClients = 1000,
    ...settings
  } = { ...options }
  const limit = wholeNumber(maxClients, 'maxClients', 1)
  const app = { appId, appSecret, dangerouslyAllowBrowser }
  const template = createClient({ ...settings, auth: appStrategy(app) })
  /** In the order of their last use. */
  const clients = new Map<string, Client<Bound, undefined>>()

  return (given) => {
    const instanceId = cleanText(given, 'instanceId')
    const client = clients.get(instanceId) ?? template.withAuth(appStrategy({ ...app, instanceId }))
    clients.delete(instanceId)
    clients.set(instanceId, client)
    if (clients.size > limit) clients.delete(clients.keys().next().value as string)
    return client
  }
}
