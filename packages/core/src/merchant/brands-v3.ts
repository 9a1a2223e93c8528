import type { Module } from '../http/module'
import type { Brand } from '../webhooks/types/catalog-v3'
import { type EntityCalls, type EntityOptions, entityCalls } from './entity-calls'
import type { BulkResponse } from './types/bulk'

type Field = 'ASSIGNED_PRODUCTS_COUNT'
type Calls = EntityCalls<Brand, { name: string }, 'brand', Field, { name: string }>

export interface BrandsV3Methods {
  createBrand: Calls['create']
  getBrand: Calls['get']
  updateBrand: Calls['update']
  /** Its products keep an id that leads nowhere. */
  deleteBrand: Calls['delete']
  queryBrands: Calls['query']
  /** Takes up to 100, as do the other bulk calls. */
  bulkCreateBrands: Calls['bulkCreate']
  bulkUpdateBrands: Calls['bulkUpdate']
  bulkDeleteBrands(brandIds: readonly string[]): Promise<BulkResponse>
  getOrCreateBrand(brandName: string, options?: EntityOptions<Field>): Promise<Brand>
  bulkGetOrCreateBrands(
    brandNames: readonly string[],
    options?: EntityOptions<Field>,
  ): Promise<BulkResponse<Brand>>
}

export const brandsV3: Module<BrandsV3Methods> = (context) => {
  const { post } = context.service<{ brand: Brand }>('stores')
  const calls = entityCalls<Calls>(context, 'brands', 'brand')
  return {
    createBrand: calls.create,
    getBrand: calls.get,
    updateBrand: calls.update,
    deleteBrand: calls.delete,
    queryBrands: calls.query,
    bulkCreateBrands: calls.bulkCreate,
    bulkUpdateBrands: calls.bulkUpdate,
    bulkDeleteBrands: (brandIds) => post('/v3/bulk/brands/delete', { body: { brandIds } }),
    getOrCreateBrand: (brandName, options) =>
      post('/v3/brands/get-or-create', { body: { ...options, brandName }, unwrap: 'brand' }),
    bulkGetOrCreateBrands: (brandNames, options) =>
      post('/v3/bulk/brands/get-or-create', { body: { ...options, brandNames } }),
  }
}
