import type { ProductV3, VariantV3 } from '../../../stores/types/product-v3'
import { toSafeHtml } from '../../markup/safe-html'
import type { Money } from '../../types'
import { withCartItem } from '../cards'
import { toDescriptions, toSeo, toVideos } from '../details'
import { lowestPrices, type Prices, toPrices } from '../prices'
import type { BasicProduct, CatalogProduct, CatalogVariant } from '../product-types'
import { toMoney, visibleOnly } from '../shapes'
import type { CatalogOptions } from '../types'
import { toInputs } from './inputs'
import { imageOf } from './media'

/** An automatic discount lowers the price, and then the undiscounted one is the former price. */
function pricesOf(price: VariantV3['price'] = {}, currency?: string): Prices {
  const { actualPrice, priceAfterDiscount, compareAtPrice } = price
  const current = toMoney(priceAfterDiscount?.amount || actualPrice?.amount, currency)
  const onSale = toPrices(current, toMoney(compareAtPrice?.amount, currency))
  return onSale.compareAtPrice ? onSale : toPrices(current, toMoney(actualPrice?.amount, currency))
}

function toVariant(variant: VariantV3, product: ProductV3): CatalogVariant {
  const { options, currency, inventory } = product
  const { id, choices = [], sku, price, media, inventoryStatus: stock } = variant
  const names = choices.map(({ optionChoiceNames: names, optionChoiceIds: ids }) => {
    // The ids come first: a list gives no names.
    const option = ids && options?.find(({ id }) => id === ids.optionId)
    const choice = option?.choicesSettings?.choices?.find((it) => it.choiceId === ids?.choiceId)
    return [option?.name ?? names?.optionName, choice?.name ?? names?.choiceName]
  })
  const planPrices = variant.subscriptionPricesInfo?.subscriptionPrices?.map((plan) => [
    plan.subscriptionId,
    toMoney(plan.priceAfterDiscount?.amount || plan.price?.amount, currency),
  ])
  // Only the product says that its preorders have reached their limit.
  const preorder =
    !stock?.inStock && !!stock?.preorderEnabled && inventory?.preorderAvailability !== 'NO_VARIANTS'
  return {
    id,
    choices: Object.fromEntries(names),
    sku: sku || undefined,
    barcode: variant.barcode || undefined,
    ...pricesOf(price, currency),
    image: imageOf(media),
    available: !stock || !!stock.inStock || preorder,
    preorder,
    planPrices: planPrices?.length ? Object.fromEntries(planPrices) : undefined,
  }
}

export function isDiscounted(price: VariantV3['price'] = {}): boolean {
  return Number(price.priceAfterDiscount?.amount || Number.NaN) < Number(price.actualPrice?.amount)
}

/** Wix's stock status also counts hidden variants. With none that is visible, none is the cheapest. */
function isListedAsAvailable({ inventory, variantSummary }: ProductV3): boolean {
  if (variantSummary && !variantSummary.minPriceVariant) return false
  return (
    inventory?.availabilityStatus !== 'OUT_OF_STOCK' ||
    /^(ALL|SOME)/.test(inventory.preorderAvailability ?? '')
  )
}

/** Whether a list's one variant, the cheapest, is sold out while others are on offer. */
function isCheapestSoldOut(product: ProductV3): boolean {
  const { minPriceVariant: cheapest, variantCount = 0 } = product.variantSummary ?? {}
  if (!cheapest || variantCount < 2) return false
  return isListedAsAvailable(product) && !toVariant(cheapest, product).available
}

function priceRangeOf({ actualPriceRange: range, currency }: ProductV3): [Money, Money] {
  return [toMoney(range?.minValue?.amount, currency), toMoney(range?.maxValue?.amount, currency)]
}

/** Whether it takes a listed product's variants to tell its price. */
export function listsWrongPrice(product: ProductV3): boolean {
  if (!isCheapestSoldOut(product)) return false
  const { variantSummary, compareAtPriceRange, inventory } = product
  const [min, max] = priceRangeOf(product)
  const topOfRangeIsOnOffer = min.amount === max.amount || variantSummary?.variantCount === 2
  return (
    !topOfRangeIsOnOffer ||
    isDiscounted(variantSummary?.minPriceVariant?.price) ||
    Number(compareAtPriceRange?.maxValue?.amount) > 0 ||
    // Beside a sold-out variant, this status can only come from hidden ones.
    inventory?.availabilityStatus === 'IN_STOCK'
  )
}

/** A list gives a product's price range and its cheapest variant. */
function listedPrices(product: ProductV3): ReturnType<typeof lowestPrices> {
  const [min, max] = priceRangeOf(product)
  if (isCheapestSoldOut(product)) return { price: max, priceVaries: false }
  const { price = { actualPrice: min } } = product.variantSummary?.minPriceVariant ?? {}
  return { ...pricesOf(price, product.currency), priceVaries: min.amount !== max.amount }
}

/** What both a list and a product's own read tell of it. */
export function toBasicProduct(entity: ProductV3, { raw }: CatalogOptions): BasicProduct {
  const { id, slug = '', name = '', media, variantSummary } = entity
  const { minPriceVariant, variantCount } = variantSummary ?? {}
  const onlyVariant = minPriceVariant && variantCount === 1 ? [minPriceVariant] : []
  const variants = visibleOnly(entity.variantsInfo?.variants ?? onlyVariant).map((variant) =>
    toVariant(variant, entity),
  )
  const available =
    entity.variantsInfo || variants.length
      ? variants.some(({ available }) => available)
      : isListedAsAvailable(entity)
  const images = media?.itemsInfo?.items?.flatMap((item) => imageOf(item) ?? []) ?? []
  const image = imageOf(media?.main) ?? images[0]
  return withCartItem({
    id,
    slug,
    name,
    brand: entity.brand?.name || undefined,
    ribbon: entity.ribbon?.name || undefined,
    image,
    ...(variants.length ? lowestPrices(variants) : listedPrices(entity)),
    available,
    updatedDate: entity.updatedDate,
    images: image && !images.length ? [image] : images,
    ...toInputs(entity),
    variants,
    raw: raw ? { version: 'v3', entity } : undefined,
  })
}

export function toProduct(entity: ProductV3, options: CatalogOptions): CatalogProduct {
  const { infoSections = [], media, directCategoriesInfo } = entity
  return {
    ...toBasicProduct(entity, options),
    ...toDescriptions(entity.plainDescription),
    infoSections: infoSections.map(({ title = '', plainDescription = '' }) => ({
      title,
      description: toSafeHtml(plainDescription),
    })),
    videos: (media?.itemsInfo?.items ?? []).flatMap((item) =>
      toVideos(item.video?.resolutions, imageOf(item)),
    ),
    categoryIds: directCategoriesInfo?.categories?.flatMap(({ id }) => id ?? []) ?? [],
    mainCategoryId: entity.mainCategoryId || undefined,
    seo: toSeo(entity.seoData),
    createdDate: entity.createdDate,
  }
}
