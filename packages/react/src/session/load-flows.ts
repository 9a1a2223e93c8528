import { HandcartError } from '@handcart/core'
import type * as flows from './flows'

let loading: Promise<typeof flows> | undefined

/** Downloads the sign-in code once. After a failure, the next call tries again. */
export function loadFlows(): Promise<typeof flows> {
  loading ??= import('./flows').catch((cause: unknown) => {
    loading = undefined
    const facts = { code: 'LOAD_FAILED', cause }
    throw new HandcartError('network', 'The code for sign-in could not be loaded', facts)
  })
  return loading
}
