import { Hono } from 'hono'
import type { Context } from '../kernel/context'
import { type CatalogControls, createControls } from './controls'
import { createState } from './state'
import { createStore } from './store'
import type { CatalogStore } from './store-types'

export type { CatalogControls } from './controls'

export interface Catalog {
  routes: Hono
  store: CatalogStore
  controls: CatalogControls
}

export function createCatalog(context: Context): Catalog {
  const state = createState(context)
  return {
    routes: new Hono(),
    store: createStore(state),
    controls: createControls(state),
  }
}
