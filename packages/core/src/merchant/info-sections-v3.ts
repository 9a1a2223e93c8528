import type { Module } from '../http/module'
import type { InfoSection } from '../webhooks/types/catalog-v3'
import { type EntityCalls, type EntityOptions, entityCalls } from './entity-calls'
import type { BulkResponse } from './types/bulk'

/** A new section needs `uniqueName` and `title`. */
export type InfoSectionInput = Pick<
  InfoSection,
  'uniqueName' | 'title' | 'description' | 'plainDescription'
>

type Field = 'ASSIGNED_PRODUCTS_COUNT'
type Calls = EntityCalls<
  InfoSection,
  InfoSectionInput,
  'infoSection',
  Field,
  { uniqueName: string; title: string }
>

export interface InfoSectionsV3Methods {
  createInfoSection: Calls['create']
  getInfoSection: Calls['get']
  updateInfoSection: Calls['update']
  /** Also takes it off its products. */
  deleteInfoSection: Calls['delete']
  queryInfoSections: Calls['query']
  /** Takes up to 100, as do the other bulk calls. */
  bulkCreateInfoSections: Calls['bulkCreate']
  bulkUpdateInfoSections: Calls['bulkUpdate']
  bulkDeleteInfoSections(infoSectionIds: readonly string[]): Promise<BulkResponse>
  /** A section that has the `uniqueName` already keeps its title and text. */
  getOrCreateInfoSection(
    options: EntityOptions<Field> & { infoSection: InfoSectionInput },
  ): Promise<InfoSection>
  bulkGetOrCreateInfoSections(
    options: EntityOptions<Field> & { infoSections: readonly InfoSectionInput[] },
  ): Promise<BulkResponse<InfoSection>>
}

export const infoSectionsV3: Module<InfoSectionsV3Methods> = (context) => {
  const { post } = context.service<{ infoSection: InfoSection }>('stores')
  const calls = entityCalls<Calls>(context, 'info-sections', 'infoSection')
  return {
    createInfoSection: calls.create,
    getInfoSection: calls.get,
    updateInfoSection: calls.update,
    deleteInfoSection: calls.delete,
    queryInfoSections: calls.query,
    bulkCreateInfoSections: calls.bulkCreate,
    bulkUpdateInfoSections: calls.bulkUpdate,
    bulkDeleteInfoSections: (infoSectionIds) =>
      post('/v3/bulk/info-sections/delete', { body: { infoSectionIds } }),
    getOrCreateInfoSection: (body) =>
      post('/v3/info-sections/get-or-create', { body, unwrap: 'infoSection' }),
    bulkGetOrCreateInfoSections: (body) => post('/v3/bulk/info-sections/get-or-create', { body }),
  }
}
