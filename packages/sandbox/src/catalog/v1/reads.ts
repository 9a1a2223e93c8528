import { Hono } from 'hono'
import { optionalBoolean } from '../../kernel/body'
import { findPage, type Page, readOffsetPaging } from '../../query/page'
import {
  type Call,
  collectionAt,
  endpointsOf,
  found,
  productAt,
  requireMerchantFor,
  shownTo,
} from '../access'
import { memberCounter } from '../membership'
import type { Collection } from '../model'
import type { CatalogState } from '../state'
import { collectionView, productView } from './product-view'
import { collectionSchema, productSchema } from './schemas'
import { availabilityView, readChoices, selectVariants } from './selection'
import {
  storeVariantSchema,
  storeVariantsOf,
  storeVariantTable,
  storeVariantView,
} from './store-variants'
import { variantView } from './variant-view'

const UUID_LENGTH = 36

function wantsCosts({ input, caller }: Call): boolean {
  const wanted = optionalBoolean(input.includeMerchantSpecificData, 'includeMerchantSpecificData')
  if (wanted) requireMerchantFor(caller, 'costs and profits')
  return wanted === true
}

function pageView<Row>(key: string, page: Page<Row>, view: (row: Row) => object): object {
  const { hasNext, ...metadata } = page.metadata
  return { [key]: page.items.map(view), metadata }
}

function productReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v1')
  return new Hono()
    .on(
      ['GET', 'POST'],
      '/query-platformized',
      read(({ input, caller }) => {
        const source = { table: state.products, schema: productSchema, shown: shownTo(caller) }
        return pageView('products', findPage(source, input.query), (row) => productView(state, row))
      }),
    )
    .get(
      '/:id',
      read((call) => ({ product: productView(state, productAt(state, call), wantsCosts(call)) })),
    )
    .post(
      '/:id/productOptionsAvailability',
      read((call) => {
        const product = productAt(state, call)
        return availabilityView(state, product, readChoices(product, call.input.options, 'options'))
      }),
    )
    .post(
      '/:id/variants/query',
      read((call) => {
        const product = productAt(state, call)
        const withCosts = wantsCosts(call)
        const { offset, limit } = readOffsetPaging(call.input.paging, 'paging')
        const matches = selectVariants(product, call.input)
        const variants = matches
          .slice(offset, offset + limit)
          .map((variant) => variantView(state.money, product, variant, withCosts))
        return {
          variants,
          metadata: { items: variants.length, offset },
          totalResults: matches.length,
        }
      }),
    )
}

function storeVariantReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v1')
  const currentTable = storeVariantTable(state.products)
  return new Hono()
    .post(
      '/query',
      read(({ input, caller }) => {
        const source = { table: currentTable(), schema: storeVariantSchema, shown: shownTo(caller) }
        return pageView('variants', findPage(source, input.query), (row) =>
          storeVariantView(state.context, row),
        )
      }),
    )
    .get(
      '/:id',
      read(({ caller, param }) => {
        const id = param('id')
        const product = state.products.get(id.slice(0, UUID_LENGTH))
        const row = product && storeVariantsOf(product).find((each) => each.id === id)
        return { variant: storeVariantView(state.context, found(row, caller, 'variant', id)) }
      }),
    )
}

export function v1Reads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'v1')
  const countMembers = memberCounter(state)
  const view = (row: Collection): object => collectionView(state.context, row, countMembers(row))
  const bySlug = read(({ caller, param }) => {
    const slug = param('slug')
    return {
      collection: view(found(state.collections.getBySlug(slug), caller, 'collection', slug)),
    }
  })
  const collections = new Hono()
    .on(
      ['GET', 'POST'],
      '/query',
      read(({ input, caller }) => {
        const source = {
          table: state.collections,
          schema: collectionSchema,
          shown: shownTo(caller),
        }
        return pageView('collections', findPage(source, input.query), view)
      }),
    )
    .get('/slug/:slug', bySlug)
    .get(
      '/:id',
      read((call) => ({ collection: view(collectionAt(state, call)) })),
    )
  return (
    new Hono()
      .route('/stores-reader/v1/products', productReads(state))
      .route('/stores-reader/v1/variants', storeVariantReads(state))
      .get('/stores-reader/v1/collections/slug/:slug', bySlug)
      .route('/stores-reader/v2/collections', collections)
      // Guess: the official SDK now leaves the prefix out, so the platform may serve this too.
      .route('/v2/collections', collections)
  )
}
