import type { AnyClient } from '../../../client/types'
import { readOnlyVariantsV3 } from '../../../stores/read-only-variants-v3'
import type { ProductV3, VariantV3 } from '../../../stores/types/product-v3'
import { productsV3Admin } from '../../products-v3-admin'
import { chunks, chunksOf, collect, groupBy, inParallel } from '../batches'
import type { StockReader } from './stock'
import type { V3Wire } from './to-stored'

const PAGE = 100

const fields = [
  'CURRENCY',
  'MERCHANT_DATA',
  'PLAIN_DESCRIPTION',
  'MEDIA_ITEMS_INFO',
  'INFO_SECTION',
  'INFO_SECTION_PLAIN_DESCRIPTION',
  'DIRECT_CATEGORIES_INFO',
] as const

/** The only read that has every field of a variant, so the one that a write of variants starts from. */
export function readWhole(client: AnyClient, id: string): Promise<ProductV3> {
  return client.use(productsV3Admin).getProduct(id, {
    fields: [
      ...fields,
      'VARIANT_OPTION_CHOICE_NAMES',
      'PRODUCT_CHOICES_MEDIA_REFERENCES',
      'PRODUCT_CHOICES_DISPLAY_IMAGE',
    ],
  })
}

async function* readProducts(client: AnyClient, handles?: string[]): AsyncGenerator<ProductV3> {
  const query = client.use(productsV3Admin).queryProducts({ fields }).limit(PAGE)
  if (!handles) return yield* query
  if (handles.length > PAGE) {
    // A first import need not ask an all but empty store for each of its handles.
    const page = await query.find()
    const wanted = new Set(handles)
    if (!page.hasNext()) return yield* page.items.filter(({ handle = '' }) => wanted.has(handle))
  }
  for (const some of chunks(handles, PAGE)) yield* query.in('handle', some)
}

/** Adds variants and stock to a page of products, in two requests where the store is at rest. */
async function complete(
  client: AnyClient,
  products: ProductV3[],
  readStock: StockReader,
): Promise<V3Wire[]> {
  const ids = products.map(({ id }) => id)
  const query = client.use(readOnlyVariantsV3).queryVariants({ fields: ['MERCHANT_DATA'] })
  const found = await collect(query.in('productData.productId', ids).limit(1000))
  const byProduct = groupBy(found, ({ productData }) => productData?.productId)
  const stock = groupBy(await readStock('productId', ids), ({ productId }) => productId)

  const wires = products.map((product): V3Wire => {
    const current =
      byProduct
        .get(product.id)
        ?.filter(({ productData }) => productData?.revision === product.revision) ?? []
    return {
      product,
      variants: current.map(
        (variant) =>
          ({ ...variant, id: variant.variantId, choices: variant.optionChoices }) as VariantV3,
      ),
      items: new Map(stock.get(product.id)?.map((item) => [item.variantId, item])),
    }
  })
  // The variant query lags behind writes.
  const stale = wires.filter(
    ({ product, variants }) => variants.length !== product.variantSummary?.variantCount,
  )
  await inParallel(stale, async (wire) => {
    wire.product = await readWhole(client, wire.product.id)
    wire.variants = wire.product.variantsInfo?.variants ?? []
  })
  return wires
}

export async function* readWires(
  client: AnyClient,
  readStock: StockReader,
  handles?: string[],
): AsyncGenerator<V3Wire> {
  for await (const page of chunksOf(readProducts(client, handles), PAGE))
    yield* await complete(client, page, readStock)
}
