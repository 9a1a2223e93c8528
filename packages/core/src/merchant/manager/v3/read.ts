import type { AnyClient } from '../../../client/types'
import { readOnlyVariantsV3 } from '../../../stores/read-only-variants-v3'
import type { ProductV3, VariantV3 } from '../../../stores/types/product-v3'
import { productsV3Admin } from '../../products-v3-admin'
import { chunks, collect, groupBy, inParallel } from '../batches'
import type { StockReader } from './stock'
import type { V3Wire } from './to-stored'

export const PAGE = 100

const fields = [
  'CURRENCY',
  'MERCHANT_DATA',
  'PLAIN_DESCRIPTION',
  'MEDIA_ITEMS_INFO',
  'INFO_SECTION',
  'INFO_SECTION_PLAIN_DESCRIPTION',
  'DIRECT_CATEGORIES_INFO',
  'PRODUCT_CHOICES_MEDIA_REFERENCES',
  'PRODUCT_CHOICES_DISPLAY_IMAGE',
] as const

/** What Wix answered to this run's last write of each product, by id. */
export type Answers = Map<string, Pick<ProductV3, 'revision' | 'variantsInfo'>>

/**
 * The only read that has every field of a variant, so the one that a write of variants starts
 * from. The variant query lacks dimensions, which a write without them would erase.
 */
export function readWhole(client: AnyClient, id: string): Promise<ProductV3> {
  return client.use(productsV3Admin).getProduct(id, { fields })
}

export async function* readProductsBy(
  client: AnyClient,
  field: 'id' | 'handle',
  values: string[],
): AsyncGenerator<ProductV3> {
  const query = client.use(productsV3Admin).queryProducts({ fields }).limit(PAGE)
  for (const some of chunks(values, PAGE)) yield* query.in(field, some)
}

export async function* readProducts(
  client: AnyClient,
  handles?: string[],
): AsyncGenerator<ProductV3> {
  const query = client.use(productsV3Admin).queryProducts({ fields }).limit(PAGE)
  if (!handles) return yield* query
  if (handles.length > PAGE) {
    // A first import need not ask an all but empty store for each of its handles.
    const page = await query.find()
    const wanted = new Set(handles)
    if (!page.hasNext()) return yield* page.items.filter(({ handle = '' }) => wanted.has(handle))
  }
  yield* readProductsBy(client, 'handle', handles)
}

async function queryVariants(
  client: AnyClient,
  products: ProductV3[],
): Promise<Map<string | undefined, VariantV3[]>> {
  if (!products.length) return new Map()
  const revisions = new Map(products.map(({ id, revision }) => [id, revision]))
  const query = client.use(readOnlyVariantsV3).queryVariants({ fields: ['MERCHANT_DATA'] })
  const found = await collect(query.in('productData.productId', [...revisions.keys()]).limit(1000))
  const current = found
    .filter(
      ({ productData: { productId = '', revision } = {} }) => revisions.get(productId) === revision,
    )
    .map((variant) => ({ ...variant, id: variant.variantId ?? '', choices: variant.optionChoices }))
  return groupBy(current, ({ productData }) => productData?.productId)
}

/** Adds variants and stock to a page of products, in two requests where the store is at rest. */
export async function complete(
  client: AnyClient,
  page: ProductV3[],
  answers: Answers,
  readStock?: StockReader,
): Promise<V3Wire[]> {
  if (!page.length) return []
  // At the revision that a write of this run made, the variants are those of its answer.
  const products = page.map((product) => {
    const answer = answers.get(product.id)
    return answer?.revision === product.revision ? { ...product, ...answer } : product
  })
  const variants = await queryVariants(
    client,
    products.filter(({ variantsInfo }) => !variantsInfo),
  )
  const stock = await readStock?.(
    'productId',
    page.map(({ id }) => id),
  )
  const items = groupBy(stock?.here ?? [], ({ productId }) => productId)
  const elsewhere = new Set(stock?.elsewhere.map(({ variantId }) => variantId))
  const wires = products.map(
    (product): V3Wire => ({
      product,
      variants: product.variantsInfo?.variants ?? variants.get(product.id) ?? [],
      items: new Map(items.get(product.id)?.map((item) => [item.variantId, item])),
      elsewhere,
    }),
  )
  // The variant query lags further behind than the product query.
  const stale = wires.filter(
    ({ product, variants }) => variants.length !== product.variantSummary?.variantCount,
  )
  await inParallel(stale, async (wire) => {
    wire.product = await readWhole(client, wire.product.id)
    wire.variants = wire.product.variantsInfo?.variants ?? []
  })
  return wires
}
