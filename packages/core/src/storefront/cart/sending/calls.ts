import type { Module } from '../../../http/module'
import type { CartApi } from '../api'
import { type Engine, loadV1 } from '../engine'
import { callsV2 } from './calls-v2'

/** All the calls of the generation that the store was made for. */
export async function loadCalls({ options }: Engine): Promise<Module<CartApi>> {
  return options.api === 'v1' ? (await loadV1()).callsV1 : callsV2
}
