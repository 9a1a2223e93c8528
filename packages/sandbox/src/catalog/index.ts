import { Hono } from 'hono'
import type { Context } from '../kernel/context'
import { type CatalogControls, createControls } from './controls'
import { discountRuleRoutes } from './discount-rules/routes'
import { mediaFileRoutes } from './media-files'
import { pictureRoutes } from './pictures/routes'
import { pictureUrls } from './pictures/urls'
import { siteRoutes } from './site'
import { createState } from './state'
import { createStore } from './store'
import type { CatalogStore } from './store-types'
import { inventoryReads } from './v1/inventory-reads'
import { v1Reads } from './v1/reads'
import { subscriptionOptions } from './v1/subscription-options'
import { bulkWrites } from './v1/writes/bulk'
import { collectionWrites } from './v1/writes/collections'
import { inventoryWrites } from './v1/writes/inventory'
import { mediaWrites } from './v1/writes/media'
import { productWrites } from './v1/writes/products'
import { variantWrites } from './v1/writes/variants'
import { v3Routes } from './v3'

export type { CatalogControls } from './controls'

export interface Catalog {
  routes: Hono
  store: CatalogStore
  controls: CatalogControls
  pictureUrl: Context['pictureUrl']
}

export function createCatalog(context: Context): Catalog {
  const state = createState(context)
  return {
    routes: new Hono()
      .route('/', siteRoutes(context))
      .route('/media', pictureRoutes(state))
      .route('/', v1Reads(state))
      .route('/stores-reader/v2/inventoryItems', inventoryReads(state))
      .route('/stores/v1/products', productWrites(state))
      .route('/stores/v1/products', variantWrites(state))
      .route('/stores/v1/products', mediaWrites(state))
      .route('/stores/v1/collections', collectionWrites(state))
      .route('/stores/v1/bulk/products', bulkWrites(state))
      .route('/stores/v2/inventoryItems', inventoryWrites(state))
      .route(
        '/_api/subscription-options-reader-server/v1/subscription-options',
        subscriptionOptions(state),
      )
      .route('/', v3Routes(state))
      .route('/ecom/v1/discount-rules', discountRuleRoutes(state))
      .route('/', mediaFileRoutes(state)),
    store: createStore(state),
    controls: createControls(state),
    pictureUrl: pictureUrls(state),
  }
}
