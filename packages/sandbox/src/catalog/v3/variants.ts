import { Hono } from 'hono'
import { findPage, pageView } from '../../query/page'
import { type Fields, indexed, type Schema, sortable } from '../../query/schema'
import { readTextSearch, type Searchable } from '../../query/text-search'
import { type Call, endpointsOf, nameIn, shownTo } from '../access'
import { quirk } from '../quirks'
import type { CatalogState } from '../state'
import { isInStock } from '../stock'
import { followVariants, type VariantRow } from '../variant-rows'
import { skuOf } from '../variants'
import { type Projection, readProjection } from './fields'
import { physicalView } from './product-view'
import { variantFields } from './schemas'
import { mainCategoryId } from './summaries'
import { choicesView, variantFacts } from './variant-view'

/** Guess: variant queries are at least 2 seconds behind a write. */
const LAG_MS = 2000

const FIELDS = [
  'CURRENCY',
  'MERCHANT_DATA',
  'SUBSCRIPTION_PRICES_INFO',
  'WEIGHT_MEASUREMENT_UNIT_INFO',
] as const

const idFields: Fields<VariantRow> = {
  id: indexed(sortable('string', ({ variant }) => variant.id)),
  variantId: indexed(sortable('string', ({ variant }) => variant.id)),
  'productData.productId': indexed(sortable('string', ({ product }) => product.id)),
}

const querySchema: Schema<VariantRow> = {
  name: 'variants in a query',
  paging: ['cursor'],
  maxLimit: 1000,
  sequence: (row) => row.sequence,
  fields: idFields,
}

const searchable: Searchable<VariantRow> = {
  'productData.name': ({ product }) => product.name,
  sku: ({ product, variant }) => skuOf(product, variant),
}

function searchSchema({ money }: CatalogState): Schema<VariantRow> {
  return {
    ...querySchema,
    name: 'variants in a search',
    search: (details, path) => readTextSearch(searchable, details, path),
    unmodelled: ['productData.physicalProperties.fulfillerId', 'productData.visibleInPos'],
    fields: {
      ...idFields,
      ...variantFields(money, 'optionChoices'),
      'inventoryStatus.inStock': sortable('boolean', ({ variant }) => isInStock(variant)),
      'inventoryStatus.preorderEnabled': sortable(
        'boolean',
        ({ variant }) => variant.preorder?.enabled ?? false,
      ),
      'productData.handle': indexed(sortable('string', ({ product }) => product.handle)),
      'productData.name': sortable('string', ({ product }) => product.name),
      'productData.slug': sortable('string', ({ product }) => product.slug),
      'productData.visible': sortable('boolean', ({ product }) => product.visible),
      'productData.brand.id': sortable('string', ({ product }) => product.brand?.id),
      'productData.updatedDate': sortable('date', ({ product }) => product.updatedAt),
      'productData.productType': sortable('string', ({ product }) =>
        product.productType.toUpperCase(),
      ),
    },
  }
}

function view(show: Projection, { product, variant }: VariantRow): object {
  return {
    id: variant.id,
    variantId: variant.id,
    optionChoices: choicesView(product, variant, true),
    ...variantFacts(show, product, variant),
    productData: {
      productId: product.id,
      revision: String(product.revision),
      name: nameIn(show.locale, product),
      slug: product.slug,
      handle: product.handle,
      visible: product.visible,
      productType: product.productType.toUpperCase(),
      physicalProperties: physicalView(show, product),
      mainCategoryId: mainCategoryId(product),
      currency: show.given('CURRENCY', () => show.locale.currency),
    },
  }
}

/** Variants across all products, which can only be read. */
export function v3Variants(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v3')
  const searched = searchSchema(state)
  const { clock, settings } = state.context
  const table = followVariants(state.products, clock, {
    lagMs: () => Math.max(LAG_MS, quirk(settings, 'readLag')),
  })

  function many(call: Call, schema: Schema<VariantRow>, key: 'query' | 'search'): object {
    const show = readProjection(state, call, FIELDS)
    const source = { table: table(), schema, shown: shownTo(call.caller) }
    return pageView('variants', findPage(source, call.input[key], key), (row) => view(show, row))
  }

  return new Hono()
    .on(
      ['GET', 'POST'],
      '/query-variants',
      read((call) => many(call, querySchema, 'query')),
    )
    .on(
      ['GET', 'POST'],
      '/search-variants',
      read((call) => many(call, searched, 'search')),
    )
}
