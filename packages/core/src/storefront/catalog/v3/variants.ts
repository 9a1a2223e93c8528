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

/** What the products read so far tell of the automatic discounts. */
export interface KnownDiscounts {
  learn(product: ProductV3, variants: VariantV3[]): void
  /** What the product's discounts make of a price, if that is certain. */
  apply(product: ProductV3, amount: string): string | undefined
}

/** Wix's list of variants lacks automatic discounts. Gives nothing where a price stays unknown. */
function toVariants(
  product: ProductV3,
  rows: ReadOnlyVariant[],
  known?: KnownDiscounts,
): VariantV3[] | undefined {
  const cheapest = product.variantSummary?.minPriceVariant
  const { actualPrice, priceAfterDiscount } = cheapest?.price ?? {}
  // A discount to a fixed price can leave the cheapest variant as it is.
  const hasDiscount = isDiscounted(cheapest?.price) || product.discountInfo?.discountRuleNames?.[0]
  function afterDiscounts(amount = '0'): string | undefined {
    if (!hasDiscount) return amount
    if (Number(amount) === Number(actualPrice?.amount)) return priceAfterDiscount?.amount
    return known?.apply(product, amount)
  }
  const variants = rows.map(
    ({ variantId: id = '', optionChoices, price, productData, ...variant }) => ({
      ...variant,
      id,
      choices: optionChoices,
      price: {
        ...price,
        priceAfterDiscount: { amount: afterDiscounts(price?.actualPrice?.amount) },
      },
    }),
  )
  // The list lags behind the product: it may lack a new one, and the product's own variant is newer.
  if (!rows.length || variants.some(({ price }) => !price.priceAfterDiscount.amount))
    return undefined
  return variants.map((variant) => ({ ...variant, ...(variant.id === cheapest?.id && cheapest) }))
}

/** Adds their variants, which a search leaves out, to the products that `needsThem` picks. */
export async function withVariants(
  { service }: ModuleContext,
  products: ProductV3[],
  needsThem: (product: ProductV3) => boolean,
  known?: KnownDiscounts,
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

  for (const product of products) {
    known?.learn(product, [product.variantSummary?.minPriceVariant ?? []].flat())
  }
  async function readVariants(product: ProductV3): Promise<VariantV3[]> {
    const { id } = product
    const query = { fields: ['CURRENCY', 'DISCOUNT_INFO'] }
    const found = await stores
      .get('/v3/products/{id}', { params: { id }, query, unwrap: 'product' })
      .catch(ignoreMissing)
    const variants = found?.variantsInfo?.variants ?? []
    known?.learn(product, variants)
    return variants
  }
  const variants = new Map<string, VariantV3[]>()
  const left = [...wanted]
  async function readOneByOne(): Promise<void> {
    for (let product = left.pop(); product; product = left.pop()) {
      const { id } = product
      const own = rows?.filter(({ productData }) => productData?.productId === id) ?? []
      variants.set(id, toVariants(product, own, known) ?? (await readVariants(product)))
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_READS }, readOneByOne))
  return products.map((product) => {
    const found = variants.get(product.id)
    return found ? { ...product, variantsInfo: { variants: found } } : product
  })
}
