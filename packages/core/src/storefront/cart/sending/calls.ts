import type { Module } from '../../../http/module'
import type { CartApi } from '../api'
import { type Engine, loadV1 } from '../engine'
import { callsV2 } from './calls-v2'

/** Loads the calls for Cart V1 or V2, as the store's `api` option says. */
export async function loadCalls({ options }: Engine): Promise<Module<CartApi>> {
  return options.api === 'v1' ? (await loadV1()).callsV1 : callsV2
}
