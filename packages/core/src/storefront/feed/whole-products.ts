import type { ProductV3 } from '../../stores/types/product-v3'
import { MAX_LIMIT } from '../catalog/listing'
import { missingPages } from '../catalog/paging'
import type { CatalogProduct } from '../catalog/product-types'
import { type CatalogReader, type ReaderPage, readPages } from '../catalog/reader'
import { visibleOnly } from '../catalog/shapes'
import type { SourceContext } from '../catalog/source'
import { findPreorders } from '../catalog/v1/preorders'
import { toProduct as fromV1, lacksStock } from '../catalog/v1/product'
import { pageQuery, queryProducts } from '../catalog/v1/queries'
import { withAllVariants } from '../catalog/v1/read-product'
import { toProduct as fromV3 } from '../catalog/v3/product'
import { conditionsOf, LIST_FIELDS, nextCursorIn, searchProducts } from '../catalog/v3/search'
import { type KnownDiscounts, withVariants } from '../catalog/v3/variants'
import { createKnownDiscounts } from './known-discounts'

const V3_FIELDS = [
  ...LIST_FIELDS,
  'PLAIN_DESCRIPTION',
  'MEDIA_ITEMS_INFO',
  'PRODUCT_CHOICES_MEDIA_REFERENCES',
  'DIRECT_CATEGORIES_INFO',
]

type Page = ReaderPage<CatalogProduct>

async function readPageV1(context: SourceContext, after?: string): Promise<Page> {
  const query = pageQuery({ sort: 'newest', limit: MAX_LIMIT, offset: 0, after })
  const { products = [], metadata } = await queryProducts(context, query)
  const hasMore = products.length < (metadata?.total ?? 0)
  const last = products.at(-1)?.numericId
  if (hasMore && !last) throw missingPages()
  const entities = []
  for (const found of visibleOnly(products)) entities.push(await withAllVariants(context, found))
  const preorders = await findPreorders(context, entities.filter(lacksStock))
  return {
    items: entities.map((entity) => fromV1(entity, preorders.has(entity.id), context)),
    next: hasMore ? { after: last } : undefined,
  }
}

async function readPageV3(
  context: SourceContext,
  discounts: KnownDiscounts,
  cursor?: string,
): Promise<Page> {
  const search = { ...(!cursor && conditionsOf({})), cursorPaging: { limit: MAX_LIMIT, cursor } }
  const answer = await searchProducts(context, search, V3_FIELDS)
  const hasSeveral = ({ variantSummary }: ProductV3): boolean =>
    !!variantSummary?.minPriceVariant && variantSummary.variantCount !== 1
  // Converted prices are rounded once more, so no formula gives them.
  const known = context.currency ? undefined : discounts
  const entities = await withVariants(context, answer.products ?? [], hasSeveral, known)
  const after = nextCursorIn(answer)
  return {
    items: entities.map((entity) => fromV3(entity, context)),
    next: after ? { after } : undefined,
  }
}

/** Every product with its description, pictures and variants, holding 100 at a time. */
export function wholeProducts(
  read: CatalogReader,
  signal?: AbortSignal,
): AsyncGenerator<CatalogProduct> {
  const discounts = createKnownDiscounts()
  return readPages(read, signal, (_, context, { after }) =>
    context.version === 'v1' ? readPageV1(context, after) : readPageV3(context, discounts, after),
  )
}
