import { sessionOf } from '../auth/session/shopper-session'
import type { AuthStrategy } from '../auth/strategy'
import { usageError } from '../errors/error'
import { cleanLocale, localeHeaders } from '../http/locale'
import { createService, type Module } from '../http/module'
import { outlastRateLimit } from '../http/rate-limit'
import { type Consistency, createTransport } from '../http/transport'
import type { CallOptions, Send } from '../http/types'
import { refuseUnknown } from '../values/arguments'
import { checkOptions, requireFunction } from './check-options'
import { CALL_OPTIONS, CLIENT_OPTIONS, mergeOptions } from './options'
import type { BaseClient, Client, ClientOptions, Modules } from './types'

/**
 * Makes a client. It sends nothing until a method is called.
 *
 * @example
 * ```ts
 * const client = createClient({ auth: oauthStrategy({ clientId }), modules: { products } })
 * const page = await client.products.queryProducts().limit(20).find()
 * ```
 * @throws A `usage` error that names the option when one is missing or malformed.
 */
export function createClient<Auth, Bound extends Modules = Record<never, never>>(
  options: ClientOptions<Bound, Auth>,
): Client<Bound, Auth> {
  refuseUnknown(options, CLIENT_OPTIONS)
  if (Array.isArray(options?.modules)) throw usageError('modules must be an object, not a list')
  // A copy, so that later changes to the caller's object do not reach calls.
  const base = { ...options }
  const connection = { send: createTransport(base), settings: base, shared: new Map() }

  function connect<Other>(strategy: AuthStrategy<Other>): ReturnType<AuthStrategy<Other>> {
    requireFunction(strategy, 'auth must be a strategy, such as oauthStrategy({ clientId })')
    return strategy(connection)
  }
  const elevated = base.elevatedAuth && connect(base.elevatedAuth)

  function assemble<Other>(
    connected: ReturnType<AuthStrategy<Other>>,
    settings: typeof base & CallOptions,
    consistency: Consistency,
  ): Client<Bound, Other> {
    checkOptions(settings)
    const { auth, authorize, storeKey } = connected
    const { signal, servicePrefixes, waitOutRateLimits } = settings
    const locale = cleanLocale(settings)
    const headers = { ...localeHeaders(locale), ...settings.headers }
    const forShopper = !!sessionOf(auth)
    const transport = createTransport({ ...settings, headers, forShopper }, authorize, consistency)
    // At sign-in a 429 can mean a spent one-time token, so waiting would not help.
    const send: Send = (call) =>
      waitOutRateLimits && !call.signIn
        ? outlastRateLimit(() => transport(call), signal)
        : transport(call)
    const bound = new Map<Module<unknown>, unknown>()

    const client: BaseClient<Bound, Other> = {
      auth,
      storeKey,
      ...locale,
      get elevated() {
        if (!elevated) throw usageError('An elevated client is required')
        return assemble(elevated, settings, consistency)
      },
      use<Methods>(module: Module<Methods>) {
        if (!bound.has(module)) {
          bound.set(
            module,
            module({
              auth,
              signal,
              timeoutMs: settings.timeoutMs,
              ...locale,
              service: (name, options) => createService(send, name, servicePrefixes, options),
            }),
          )
        }
        return bound.get(module) as Methods
      },
      withOptions(changes) {
        refuseUnknown(changes, CALL_OPTIONS)
        return assemble(connected, mergeOptions(settings, changes), consistency)
      },
      withAuth: (strategy) => assemble(connect(strategy), settings, {}),
      request: send,
      graphql: (query, variables, { apiVersion = 'alpha' } = {}) =>
        send({
          method: 'POST',
          path: '/graphql/{apiVersion}',
          params: { apiVersion },
          body: { query, variables },
          read: !/\bmutation\b/.test(query),
          describeFailure: ({ status }) => [
            status < 500 ? 'client' : 'system',
            `GraphQL request failed with status ${status}`,
          ],
        }),
    }
    // Loggers and test runners walk a client's properties, and this one can throw.
    Object.defineProperty(client, 'elevated', { enumerable: false })
    for (const [name, module] of Object.entries(base.modules ?? {})) {
      requireFunction(
        // A module may keep a name that is also an option's, such as `currency`.
        (name in client && !(name in locale)) || module,
        `modules.${name} is not a module, or its name is taken`,
      )
      Object.defineProperty(client, name, { get: () => client.use(module), enumerable: true })
    }
    return client as Client<Bound, Other>
  }
  return assemble(connect(base.auth), base, {})
}
