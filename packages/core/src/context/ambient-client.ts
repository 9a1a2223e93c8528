import { AsyncLocalStorage } from 'node:async_hooks'
import type { AnyClient } from '../client/types'
import { usageError } from '../errors/error'

// On the global object, so that the ESM and CommonJS builds, and a framework's separate bundles,
// all see the same context.
const SLOT = Symbol.for('handcart.context')
const host = globalThis as { [SLOT]?: AsyncLocalStorage<AnyClient> }

/**
 * Runs `work` with `client` as the ambient client, for everything that it calls and awaits.
 * Concurrent runs do not see each other's client.
 */
export function runWithClient<Result>(client: AnyClient, work: () => Result): Result {
  if (typeof client?.use !== 'function') throw usageError('client must come from createClient')
  host[SLOT] ??= new AsyncLocalStorage()
  return host[SLOT].run(client, work)
}

/**
 * The client of the surrounding `runWithClient`. Pass its type to get its modules typed.
 * @throws 'Platform context is not available' outside one.
 */
export function getClient<Ambient extends AnyClient = AnyClient>(): Ambient {
  const client = host[SLOT]?.getStore()
  if (!client) throw usageError('Platform context is not available: call this inside runWithClient')
  return client as Ambient
}
