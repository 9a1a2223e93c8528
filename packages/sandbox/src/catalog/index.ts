import { Hono } from 'hono'
import type { Context } from '../kernel/context'
import { type CatalogControls, createControls } from './controls'
import { pictureRoutes } from './pictures/routes'
import { createState } from './state'
import { createStore } from './store'
import type { CatalogStore } from './store-types'
import { inventoryReads } from './v1/inventory-reads'
import { v1Reads } from './v1/reads'
import { v3Categories } from './v3/categories'
import { v3Products } from './v3/products'
import { versionRoute } from './version'
import { bulkWrites } from './writes/bulk'
import { collectionWrites } from './writes/collections'
import { inventoryWrites } from './writes/inventory'
import { mediaWrites } from './writes/media'
import { productWrites } from './writes/products'
import { variantWrites } from './writes/variants'

export type { CatalogControls } from './controls'

export interface Catalog {
  routes: Hono
  store: CatalogStore
  controls: CatalogControls
}

export function createCatalog(context: Context): Catalog {
  const state = createState(context)
  return {
    routes: new Hono()
      .route('/', versionRoute(context))
      .route('/media', pictureRoutes(state))
      .route('/', v1Reads(state))
      .route('/stores-reader/v2/inventoryItems', inventoryReads(state))
      .route('/stores/v1/products', productWrites(state))
      .route('/stores/v1/products', variantWrites(state))
      .route('/stores/v1/products', mediaWrites(state))
      .route('/stores/v1/collections', collectionWrites(state))
      .route('/stores/v1/bulk/products', bulkWrites(state))
      .route('/stores/v2/inventoryItems', inventoryWrites(state))
      .route('/stores/v3/products', v3Products(state))
      .route('/categories/v1/categories', v3Categories(state)),
    store: createStore(state),
    controls: createControls(state),
  }
}
