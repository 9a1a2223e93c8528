import { HandcartError } from '@handcart/core'
import type * as flows from './flows'

export function loadFlows(): Promise<typeof flows> {
  return import('./flows').catch((cause: unknown) => {
    const facts = { code: 'LOAD_FAILED', cause }
    throw new HandcartError('network', 'The code for sign-in could not be loaded', facts)
  })
}
