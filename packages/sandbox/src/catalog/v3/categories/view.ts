import { type Input, requireEnum, requireObject } from '../../../kernel/body'
import { type Call, nameIn } from '../../access'
import { allProductsId } from '../../ids'
import { imageOf } from '../../images'
import { countMembers } from '../../membership'
import type { Collection } from '../../model'
import type { CatalogState } from '../../state'
import { STORES_APP_ID } from '../../store-types'
import { entityView } from '../entity'
import { type Projection, projection, readFields } from '../fields'
import { breadcrumbsView } from '../product-view'
import { richContentView } from '../rich-text'

export const TREE = { appNamespace: '@wix/stores' }

const FIELDS = ['BREADCRUMBS_INFO', 'DESCRIPTION', 'RICH_CONTENT_DESCRIPTION'] as const

export function managingAppId(category: Collection): string | undefined {
  return category.id === allProductsId('v3') ? STORES_APP_ID : undefined
}

export function requireTree(input: Input): void {
  const { appNamespace } = requireObject(input.treeReference, 'treeReference')
  requireEnum(appNamespace, 'treeReference.appNamespace', [TREE.appNamespace])
}

export function categoryView(
  show: Projection,
  category: Collection,
  fields: (typeof FIELDS)[number][] = [],
): object {
  const { state, locale } = show
  const { description, picture, parentId } = category
  return {
    ...entityView(category),
    name: nameIn(locale, category),
    slug: category.slug,
    visible: category.visible,
    image: picture && imageOf(state.context, picture),
    itemCounter: countMembers(state, category),
    description: fields.includes('DESCRIPTION') ? description : undefined,
    richContentDescription: fields.includes('RICH_CONTENT_DESCRIPTION')
      ? richContentView(description ?? '')
      : undefined,
    breadcrumbsInfo: fields.includes('BREADCRUMBS_INFO')
      ? breadcrumbsView(show, parentId)
      : undefined,
    parentCategory: { id: parentId, index: category.position },
    seoData: category.seoData,
    treeReference: TREE,
    managingAppId: managingAppId(category),
  }
}

/** Checks what every category call has in common, and gives the view that it asks for. */
export function viewFor(
  state: CatalogState,
  { input, locale }: Call,
): (category: Collection) => object {
  requireTree(input)
  const fields = readFields(input, FIELDS)
  return (category) => categoryView(projection(state, [], locale), category, fields)
}
