import { Hono } from 'hono'
import { optionalBoolean } from '../../kernel/body'
import { perLanguage } from '../../kernel/locale'
import { findPage, type Page, readOffsetPaging } from '../../query/page'
import { fromStringQuery } from '../../query/string-query'
import {
  type Call,
  collectionAt,
  endpointsOf,
  found,
  isVisible,
  productAt,
  requireMerchantFor,
  shownTo,
} from '../access'
import type { CatalogState } from '../state'
import { variantRowsOf } from '../variant-rows'
import { collectionView, productView } from './product-view'
import { collectionSchema, productSchema } from './schemas'
import { availabilityView, readChoices, selectVariants } from './selection'
import { storeVariantSchema, storeVariantView } from './store-variants'
import { variantView, type Wanted } from './variant-view'

const UUID_LENGTH = 36

function readWanted({ input, caller, locale }: Call): Wanted {
  const withCosts = optionalBoolean(
    input.includeMerchantSpecificData,
    'includeMerchantSpecificData',
  )
  if (withCosts) requireMerchantFor(caller, 'costs and profits')
  return { locale, withCosts }
}

function pageView<Row>(key: string, page: Page<Row>, view: (row: Row) => object): object {
  const { hasNext, ...metadata } = page.metadata
  return { [key]: page.items.map(view), metadata }
}

function productReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'either')
  const { tablesFor } = state.lag
  const schemaFor = perLanguage((language) => productSchema(state, language))

  function query({ input, caller, locale }: Call): object {
    const shown = state.context.settings.platformizedListsHidden ? shownTo(caller) : isVisible
    const schema = schemaFor(locale)
    const page = findPage({ table: tablesFor('list').products, schema, shown }, input.query)
    return pageView('products', page, (row) => productView(state, row, { locale }))
  }

  /** Leaves out hidden products and variants, even for a merchant, unless it is asked for them. */
  function olderQuery(call: Call): object {
    const { input, caller } = call
    const wanted = readWanted(call)
    const withVariants = optionalBoolean(input.includeVariants, 'includeVariants')
    const withHidden = optionalBoolean(input.includeHiddenProducts, 'includeHiddenProducts')
    if (withHidden) requireMerchantFor(caller, 'hidden products')
    const shown = withHidden ? undefined : isVisible
    const { items, metadata } = findPage(
      { table: tablesFor('list').products, schema: schemaFor(call.locale), shown },
      fromStringQuery(input.query),
    )
    return {
      products: items.map((row) => ({
        ...productView(state, row, wanted),
        ...(!withVariants && { variants: [] }),
      })),
      metadata: { items: metadata.count, offset: metadata.offset },
      totalResults: metadata.total,
    }
  }

  return new Hono()
    .on(['GET', 'POST'], '/query-platformized', read(query))
    .post('/query', read(olderQuery))
    .get(
      '/:id',
      read((call) => ({
        product: productView(state, productAt(tablesFor('get'), call), readWanted(call)),
      })),
    )
    .post(
      '/:id/productOptionsAvailability',
      read((call) => {
        const product = productAt(tablesFor('get'), call)
        const choices = readChoices(product, call.input.options, 'options')
        return availabilityView(state, product, choices, call.locale)
      }),
    )
    .post(
      '/:id/variants/query',
      read((call) => {
        const product = productAt(tablesFor('get'), call)
        const wanted = readWanted(call)
        const { offset, limit } = readOffsetPaging(call.input.paging, 'paging')
        const matches = selectVariants(product, call.input)
        const variants = matches
          .slice(offset, offset + limit)
          .map((variant) => variantView(state.money, product, variant, wanted))
        return {
          variants,
          metadata: { items: variants.length, offset },
          totalResults: matches.length,
        }
      }),
    )
}

function storeVariantReads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'either')
  const schema = storeVariantSchema(state)
  return new Hono()
    .post(
      '/query',
      read(({ input, caller }) => {
        const source = { table: state.variants(), schema, shown: shownTo(caller) }
        return pageView('variants', findPage(source, input.query), (row) =>
          storeVariantView(state, row),
        )
      }),
    )
    .get(
      '/:id',
      read(({ caller, param }) => {
        const id = param('id')
        const product = state.products.get(id.slice(0, UUID_LENGTH))
        const row = product && variantRowsOf(product).find((each) => each.id === id)
        return { variant: storeVariantView(state, found(row, caller, 'variant', id)) }
      }),
    )
}

/** A V3 store answers these too. */
export function v1Reads(state: CatalogState): Hono {
  const { read } = endpointsOf(state, 'either')
  const { tablesFor } = state.lag
  const bySlug = read(({ caller, param, locale }) => {
    const slug = param('slug')
    const collection = found(
      tablesFor('get').collections.getBySlug(slug),
      caller,
      'collection',
      slug,
    )
    return { collection: collectionView(state, collection, locale) }
  })
  const collections = new Hono()
    .on(
      ['GET', 'POST'],
      '/query',
      read(({ input, caller, locale }) => {
        const source = {
          table: tablesFor('list').collections,
          schema: collectionSchema,
          shown: shownTo(caller),
        }
        return pageView('collections', findPage(source, input.query), (row) =>
          collectionView(state, row, locale),
        )
      }),
    )
    .get('/slug/:slug', bySlug)
    .get(
      '/:id',
      read((call) => ({
        collection: collectionView(state, collectionAt(tablesFor('get'), call), call.locale),
      })),
    )
  return (
    new Hono()
      .route('/stores-reader/v1/products', productReads(state))
      .route('/stores-reader/v1/variants', storeVariantReads(state))
      .get('/stores-reader/v1/collections/slug/:slug', bySlug)
      .route('/stores-reader/v2/collections', collections)
      // Guess: Wix serves `/v2/collections` without its prefix too, as the official SDK leaves it
      // out.
      .route('/v2/collections', collections)
  )
}
