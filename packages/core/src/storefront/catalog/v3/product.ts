import type { ProductV3, VariantV3 } from '../../../stores/types/product-v3'
import { toSafeHtml } from '../../markup/safe-html'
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

function toVariant(variant: VariantV3, { options, currency }: ProductV3): CatalogVariant {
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
  const preorder = !stock?.inStock && !!stock?.preorderEnabled
  return {
    id,
    choices: Object.fromEntries(names),
    sku: sku || undefined,
    ...pricesOf(price, currency),
    image: imageOf(media),
    available: !stock || !!stock.inStock || preorder,
    preorder,
    planPrices: planPrices?.length ? Object.fromEntries(planPrices) : undefined,
  }
}

/** A list gives a product's price range and its cheapest variant, which may be sold out. */
function listedPrices(product: ProductV3, available: boolean): ReturnType<typeof lowestPrices> {
  const { actualPriceRange: range, variantSummary, currency } = product
  const [min, max] = [range?.minValue, range?.maxValue].map((end) => toMoney(end?.amount, currency))
  const priceVaries = min?.amount !== max?.amount
  const cheapest = variantSummary?.minPriceVariant
  if (!cheapest) return { ...pricesOf({ actualPrice: min }, currency), priceVaries }

  const offer = toVariant(cheapest, product)
  const { price, compareAtPrice } = offer
  if (offer.available || !available) return { price, compareAtPrice, priceVaries }
  // Of two variants, the other one is on offer. The range knows nothing of automatic discounts.
  if (max && variantSummary.variantCount === 2 && price.amount === min?.amount) {
    return { price: max, priceVaries: false }
  }
  // What can be bought costs at least this, but need not be on sale.
  return { price, priceVaries }
}

/** What both a list and a product's own read tell of it. */
export function toBasicProduct(entity: ProductV3, { raw }: CatalogOptions): BasicProduct {
  const { id, slug = '', name = '', inventory, media, variantSummary } = entity
  const { minPriceVariant, variantCount } = variantSummary ?? {}
  const onlyVariant = minPriceVariant && variantCount === 1 ? [minPriceVariant] : []
  const variants = visibleOnly(entity.variantsInfo?.variants ?? onlyVariant).map((variant) =>
    toVariant(variant, entity),
  )
  const available =
    inventory?.availabilityStatus !== 'OUT_OF_STOCK' ||
    /^(ALL|SOME)/.test(inventory.preorderAvailability ?? '')
  const images = media?.itemsInfo?.items?.flatMap((item) => imageOf(item) ?? []) ?? []
  const image = imageOf(media?.main) ?? images[0]
  return withCartItem({
    id,
    slug,
    name,
    brand: entity.brand?.name || undefined,
    ribbon: entity.ribbon?.name || undefined,
    image,
    ...(variants.length ? lowestPrices(variants) : listedPrices(entity, available)),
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
    seo: toSeo(entity.seoData),
    createdDate: entity.createdDate,
  }
}
