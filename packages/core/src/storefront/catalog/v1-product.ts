import type { Media, PriceData, Product, Variant } from '../../stores/types/product'
import type { Image } from '../types'
import { lowestPrices, type Prices, toImage, toMoney, toPrices, visibleOnly } from './shapes'
import type { CatalogProduct, CatalogProductSummary, CatalogVariant } from './types'

/** The ids of the products that take preorders. */
export type Preorders = Set<string | undefined>

export function mainImage(media?: Media): Image | undefined {
  return toImage((media?.mainMedia ?? media?.items?.[0])?.image)
}

function pricesOf(priced?: { priceData?: PriceData; convertedPriceData?: PriceData }): Prices {
  const { price, discountedPrice, currency } = priced?.convertedPriceData ?? priced?.priceData ?? {}
  return toPrices(toMoney(discountedPrice ?? price, currency), toMoney(price, currency))
}

export function isSoldOut({ stock }: Product): boolean {
  return stock?.inventoryStatus
    ? stock.inventoryStatus === 'OUT_OF_STOCK'
    : stock?.inStock === false
}

export function hasVariants(product: Product): boolean {
  return !!(product.manageVariants && product.productOptions?.length)
}

function visibleVariants(product: Product): Variant[] {
  const variants = hasVariants(product) ? product.variants : undefined
  return variants?.filter(({ variant }) => variant?.visible !== false) ?? []
}

export function toSummary(product: Product, preorders: Preorders): CatalogProductSummary {
  const { id, slug = '', name = '', brand, ribbon, priceRange } = product
  const offers = visibleVariants(product).map(({ variant }) => pricesOf(variant))
  return {
    id,
    slug,
    name,
    brand: brand || undefined,
    ribbon: ribbon || undefined,
    image: mainImage(product.media),
    ...(offers.length
      ? lowestPrices(offers)
      : { ...pricesOf(product), priceVaries: priceRange?.minValue !== priceRange?.maxValue }),
    available: !isSoldOut(product) || preorders.has(id),
  }
}

export function toProduct(product: Product, preorders: Preorders): CatalogProduct {
  const managed = hasVariants(product)
  const stockOf = (inStock: boolean): Pick<CatalogVariant, 'available' | 'preorder'> => {
    const preorder = !inStock && preorders.has(product.id)
    return { available: inStock || preorder, preorder }
  }
  return {
    ...toSummary(product, preorders),
    description: product.description || undefined,
    images: product.media?.items?.flatMap(({ image }) => toImage(image) ?? []) ?? [],
    options: (product.productOptions ?? []).map(({ name = '', optionType, choices }) => ({
      name,
      kind: managed ? 'variant' : 'unmanaged',
      required: true,
      choices: visibleOnly(choices).map(({ value = '', description, media }) => ({
        name: description || value,
        color: optionType === 'color' ? value : undefined,
        image: mainImage(media),
      })),
    })),
    variants: managed
      ? visibleVariants(product).map(({ id, choices = {}, variant, stock }) => ({
          id,
          choices,
          sku: variant?.sku || undefined,
          ...pricesOf(variant),
          ...stockOf(stock?.inStock ?? !stock),
        }))
      : [
          {
            choices: {},
            sku: product.sku || undefined,
            ...pricesOf(product),
            ...stockOf(!isSoldOut(product)),
          },
        ],
    textFields: (product.customTextFields ?? []).map(({ title = '', mandatory, maxLength }) => ({
      name: title,
      key: title,
      required: !!mandatory,
      maxLength,
    })),
  }
}
