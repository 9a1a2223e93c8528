import type { ModuleContext } from '../../../http/module'
import type { ProductV3, VariantV3 } from '../../../stores/types/product-v3'
import type {
  QueryVariantsResponse,
  ReadOnlyVariant,
} from '../../../stores/types/read-only-variant'
import { queryAll } from '../paging'
import { ignoreDenial, ignoreMissing } from '../refusals'
import { isDiscounted } from './product'

/** How many products are read one by one at the same time. */
const PARALLEL_READS = 4

/**
 * Wix's list of variants knows nothing of automatic discounts. They can be added where the variants
 * all cost what the cheapest does, whose discount the product gives.
 */
function toVariants(product: ProductV3, rows: ReadOnlyVariant[]): VariantV3[] | undefined {
  const cheapest = product.variantSummary?.minPriceVariant
  const { actualPrice, priceAfterDiscount } = cheapest?.price ?? {}
  const discounted = isDiscounted(cheapest?.price) ? priceAfterDiscount : undefined
  const costsMore = ({ price }: ReadOnlyVariant): boolean =>
    Number(price?.actualPrice?.amount) !== Number(actualPrice?.amount)
  // The list lags behind the product: it may lack a new one, and the product's own variant is newer.
  if (!rows.length || (discounted && rows.some(costsMore))) return undefined
  return rows.map(({ variantId: id = '', optionChoices, price, productData, ...variant }) => ({
    ...variant,
    id,
    choices: optionChoices,
    price: { ...price, priceAfterDiscount: discounted },
    ...(id === cheapest?.id && cheapest),
  }))
}

/** Adds their variants, which a search leaves out, to the products that `needsThem` picks. */
export async function withVariants(
  { service }: ModuleContext,
  products: ProductV3[],
  needsThem: (product: ProductV3) => boolean,
): Promise<ProductV3[]> {
  const stores = service<{ product: ProductV3 }>('stores')
  const wanted = products.filter(needsThem)
  if (!wanted.length) return products
  const filter = { 'productData.productId': { $in: wanted.map(({ id }) => id) } }
  const rows = await queryAll(filter, 1000, async (query) => {
    const page: QueryVariantsResponse = await stores.read('/v3/products/query-variants', {
      body: { query, fields: ['CURRENCY'] },
    })
    return [page.variants, page.pagingMetadata]
  }).catch(ignoreDenial)

  const variants = new Map(
    wanted.map((product) => {
      const own = rows?.filter(({ productData }) => productData?.productId === product.id)
      return [product.id, toVariants(product, own ?? [])]
    }),
  )
  const left = wanted.filter(({ id }) => !variants.get(id))
  async function readOneByOne(): Promise<void> {
    for (let product = left.pop(); product; product = left.pop()) {
      const { id } = product
      const query = { fields: ['CURRENCY', 'DISCOUNT_INFO'] }
      const found = await stores
        .get('/v3/products/{id}', { params: { id }, query, unwrap: 'product' })
        .catch(ignoreMissing)
      variants.set(id, found?.variantsInfo?.variants ?? [])
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_READS }, readOneByOne))
  return products.map((product) => {
    const found = variants.get(product.id)
    return found ? { ...product, variantsInfo: { variants: found } } : product
  })
}
