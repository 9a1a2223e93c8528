import { HandcartError } from '../errors/error'

/**
 * Loads a module on first use. A failed load rejects with the code `LOAD_FAILED`, and the next use
 * tries again.
 *
 * @example
 * const loadFlows = lazy('sign-in', () => import('./flows'))
 */
export function lazy<Loaded>(name: string, load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined
  return () => {
    loading ??= load().catch((cause: unknown) => {
      loading = undefined
      throw new HandcartError('network', `The code for ${name} could not be loaded`, {
        code: 'LOAD_FAILED',
        cause,
      })
    })
    return loading
  }
}
