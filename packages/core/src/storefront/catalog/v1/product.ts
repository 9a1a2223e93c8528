import type { Media, MediaItem, PriceData, Product } from '../../../stores/types/product'
import { toSafeHtml } from '../../markup/safe-html'
import { safeColor } from '../../markup/safe-values'
import type { Image } from '../../types'
import { withCartItem } from '../cards'
import { toDescriptions, toSeo, toVideos } from '../details'
import { lowestPrices, type Prices, toPrices } from '../prices'
import type { BasicProduct, CatalogProduct, CatalogVariant } from '../product-types'
import { toImage, toMoney, visibleOnly } from '../shapes'
import type { CatalogOptions } from '../types'

function imageOf(item?: MediaItem): Image | undefined {
  const stillFrame = { id: item?.video?.stillFrameMediaId }
  return toImage(item?.image) ?? toImage(stillFrame) ?? toImage(item?.thumbnail)
}

function galleryOf(media?: Media): Image[] {
  const items = media?.items?.length ? media.items : [media?.mainMedia]
  return items.flatMap((item) => imageOf(item) ?? [])
}

export function mainImage(media?: Media): Image | undefined {
  return imageOf(media?.mainMedia) ?? galleryOf(media)[0]
}

function pricesOf(priced?: { priceData?: PriceData; convertedPriceData?: PriceData }): Prices {
  const { price, discountedPrice, currency } = priced?.convertedPriceData ?? priced?.priceData ?? {}
  return toPrices(toMoney(discountedPrice ?? price, currency), toMoney(price, currency))
}

function isSoldOut({ stock }: Product): boolean {
  return stock?.inventoryStatus
    ? stock.inventoryStatus === 'OUT_OF_STOCK'
    : stock?.inStock === false
}

/** True when the product, or one of its variants, is out of stock. */
export function lacksStock(product: Product): boolean {
  return isSoldOut(product) || !!product.variants?.some(({ stock }) => stock && !stock.inStock)
}

export function hasVariants(product: Product): boolean {
  return !!(product.manageVariants && product.productOptions?.length)
}

function variantsOf(product: Product, takesPreorders: boolean): CatalogVariant[] {
  const stockOf = (
    inStock: boolean,
    isCounted?: boolean,
    quantity = 0,
  ): Pick<CatalogVariant, 'available' | 'preorder' | 'quantity'> => ({
    available: inStock || takesPreorders,
    preorder: !inStock && takesPreorders,
    // Preorders take the count below zero.
    quantity: isCounted ? Math.max(0, quantity) : undefined,
  })
  if (!hasVariants(product)) {
    const { sku, stock } = product
    const stocked = stockOf(!isSoldOut(product), stock?.trackInventory, stock?.quantity)
    return [{ choices: {}, sku: sku || undefined, ...pricesOf(product), ...stocked }]
  }
  return (product.variants ?? [])
    .filter(({ variant }) => variant?.visible !== false)
    .map(({ id, choices = {}, variant, stock }) => ({
      id,
      choices,
      sku: variant?.sku || undefined,
      ...pricesOf(variant),
      ...stockOf(stock?.inStock ?? !stock, stock?.trackQuantity, stock?.quantity),
    }))
}

/** What a list needs to show a product, and to filter by it. */
export function toBasicProduct(
  entity: Product,
  takesPreorders: boolean,
  { raw }: CatalogOptions = {},
): BasicProduct {
  const { id, slug = '', name = '', brand, ribbon, priceRange, media } = entity
  const variants = variantsOf(entity, takesPreorders)
  return withCartItem({
    id,
    slug,
    name,
    brand: brand || undefined,
    ribbon: ribbon || undefined,
    image: mainImage(media),
    // `priceRange` is a last resort: it can span a sale price and the price before it.
    ...(variants.length
      ? lowestPrices(variants)
      : { ...pricesOf(entity), priceVaries: priceRange?.minValue !== priceRange?.maxValue }),
    // The product's own status also counts hidden variants.
    available: entity.variants?.length
      ? variants.some(({ available }) => available)
      : !isSoldOut(entity) || takesPreorders,
    updatedDate: entity.lastUpdated,
    images: galleryOf(media),
    options: (entity.productOptions ?? []).map(({ name = '', optionType, choices }) => ({
      name,
      kind: hasVariants(entity) ? 'variant' : 'unmanaged',
      required: true,
      choices: visibleOnly(choices).map(({ value = '', description, media }) => ({
        name: description || value,
        color: optionType === 'color' ? safeColor(value) : undefined,
        image: mainImage(media),
      })),
    })),
    variants,
    textFields: (entity.customTextFields ?? []).map(({ title = '', mandatory, maxLength }) => ({
      name: title,
      key: title,
      required: !!mandatory,
      maxLength: maxLength || undefined,
    })),
    plans: [],
    planRequired: false,
    raw: raw ? { version: 'v1', entity } : undefined,
  })
}

export function toProduct(
  entity: Product,
  takesPreorders: boolean,
  options: CatalogOptions,
): CatalogProduct {
  const { additionalInfoSections = [], media, collectionIds = [] } = entity
  return {
    ...toBasicProduct(entity, takesPreorders, options),
    ...toDescriptions(entity.description),
    infoSections: additionalInfoSections.map(({ title = '', description = '' }) => ({
      title,
      description: toSafeHtml(description),
    })),
    videos: (media?.items ?? []).flatMap((item) => toVideos(item.video?.files, imageOf(item))),
    categoryIds: collectionIds,
    seo: toSeo(entity.seoData),
    createdDate: entity.createdDate,
  }
}
