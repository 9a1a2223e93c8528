import { Hono } from 'hono'
import { endpointsOf } from '../access'
import { allProductsId } from '../ids'
import type { CatalogState } from '../state'
import { v3CategoryReads } from './categories/reads'
import { TREE } from './categories/view'
import { v3CategoryWrites } from './categories/writes'
import { v3InventoryAdjustments } from './inventory/adjustments'
import { locationRoutes } from './inventory/locations'
import { v3InventoryReads } from './inventory/reads'
import { v3InventoryWrites } from './inventory/writes'
import { jobRoutes } from './job-routes'
import { v3Products } from './products'
import { customizationRoutes } from './shared/customization-routes'
import { infoSectionRoutes } from './shared/info-sections'
import { labelRoutes } from './shared/labels'
import { v3Variants } from './variants'
import { v3WritesByFilter } from './writes/by-filter'
import { v3ProductWrites } from './writes/products'

export function v3Routes(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const stores = new Hono()
    .get(
      '/all-products-category',
      read(() => ({ categoryId: allProductsId('v3'), treeReference: TREE })),
    )
    .route('/products', v3Variants(state))
    .route('/products', v3Products(state))
    .route('/', v3ProductWrites(state))
    .route('/bulk/products', v3WritesByFilter(state))
    .route('/locations', locationRoutes(state))
    .route('/inventory-items', v3InventoryReads(state))
    .route('/', v3InventoryWrites(state))
    .route('/bulk/inventory-items', v3InventoryAdjustments(state))
    .route('/', labelRoutes(state, 'brand'))
    .route('/', labelRoutes(state, 'ribbon'))
    .route('/', infoSectionRoutes(state))
    .route('/', customizationRoutes(state))
  return new Hono()
    .route('/stores/v3', stores)
    .route('/categories/v1/categories', v3CategoryReads(state))
    .route('/categories/v1', v3CategoryWrites(state))
    .route('/async-jobs/v1/async-jobs', jobRoutes(state))
}
