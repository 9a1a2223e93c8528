import type { Module } from '../http/module'
import type { Ribbon } from '../webhooks/types/catalog-v3'
import { type EntityCalls, type EntityOptions, entityCalls } from './entity-calls'
import type { BulkResponse } from './types/bulk'

type Field = 'ASSIGNED_PRODUCT_COUNT'
type Calls = EntityCalls<Ribbon, { name: string }, 'ribbon', Field, { name: string }>

export interface RibbonsV3Methods {
  createRibbon: Calls['create']
  getRibbon: Calls['get']
  updateRibbon: Calls['update']
  /** Also takes it off its products. */
  deleteRibbon: Calls['delete']
  queryRibbons: Calls['query']
  /** Takes up to 100, as do the other bulk calls. */
  bulkCreateRibbons: Calls['bulkCreate']
  bulkUpdateRibbons: Calls['bulkUpdate']
  bulkDeleteRibbons(ribbonIds: readonly string[]): Promise<BulkResponse>
  getOrCreateRibbon(ribbonName: string, options?: EntityOptions<Field>): Promise<Ribbon>
  bulkGetOrCreateRibbons(
    ribbonNames: readonly string[],
    options?: EntityOptions<Field>,
  ): Promise<BulkResponse<Ribbon>>
}

export const ribbonsV3: Module<RibbonsV3Methods> = (context) => {
  const { post } = context.service<{ ribbon: Ribbon }>('stores')
  const calls = entityCalls<Calls>(context, 'ribbons', 'ribbon')
  return {
    createRibbon: calls.create,
    getRibbon: calls.get,
    updateRibbon: calls.update,
    deleteRibbon: calls.delete,
    queryRibbons: calls.query,
    bulkCreateRibbons: calls.bulkCreate,
    bulkUpdateRibbons: calls.bulkUpdate,
    bulkDeleteRibbons: (ribbonIds) => post('/v3/bulk/ribbons/delete', { body: { ribbonIds } }),
    getOrCreateRibbon: (ribbonName, options) =>
      post('/v3/ribbons/get-or-create', { body: { ...options, ribbonName }, unwrap: 'ribbon' }),
    bulkGetOrCreateRibbons: (ribbonNames, options) =>
      post('/v3/bulk/ribbons/get-or-create', { body: { ...options, ribbonNames } }),
  }
}
