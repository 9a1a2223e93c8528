import type { ChoiceV3, MediaItemV3, ProductV3, VariantV3 } from '../../stores/types/product-v3'
import type { Image, Money } from '../types'
import { lowestPrices, type Prices, toImage, toMoney, toPrices, visibleOnly } from './shapes'
import type {
  CatalogChoice,
  CatalogOption,
  CatalogProduct,
  CatalogProductSummary,
  CatalogVariant,
} from './types'

function imageOf(item?: MediaItemV3): Image | undefined {
  return toImage(item?.image ?? item?.video?.posters?.[0], item?.altText)
}

/** An automatic discount lowers the price, and then the undiscounted one is the former price. */
function pricesOf(price: VariantV3['price'] = {}, currency?: string): Prices {
  const { actualPrice, priceAfterDiscount = actualPrice, compareAtPrice = actualPrice } = price
  const current = toMoney(priceAfterDiscount?.amount, currency)
  const onSale = toPrices(current, toMoney(compareAtPrice?.amount, currency))
  return onSale.compareAtPrice ? onSale : toPrices(current, toMoney(actualPrice?.amount, currency))
}

export function toSummary(product: ProductV3): CatalogProductSummary {
  const { id, slug = '', name = '', actualPriceRange: range, inventory } = product
  const cheapest = product.variantSummary?.minPriceVariant?.price
  return {
    id,
    slug,
    name,
    brand: product.brand?.name,
    ribbon: product.ribbon?.name,
    image: imageOf(product.media?.main),
    ...pricesOf(cheapest ?? { actualPrice: range?.minValue }, product.currency),
    priceVaries: range?.minValue?.amount !== range?.maxValue?.amount,
    available:
      inventory?.availabilityStatus !== 'OUT_OF_STOCK' ||
      /^(ALL|SOME)/.test(inventory.preorderAvailability ?? ''),
  }
}

export function toProduct(product: ProductV3): CatalogProduct {
  const { currency, modifiers = [] } = product
  const gallery = product.media?.itemsInfo?.items ?? []
  const surcharge = (amount?: string): Money | undefined =>
    Number(amount) ? toMoney(amount, currency) : undefined

  function toChoice({ name = '', colorCode, media, linkedMedia }: ChoiceV3): CatalogChoice {
    const mediaId = media?.items?.[0]?.mediaId
    const linked = mediaId ? gallery.find(({ id }) => id === mediaId) : undefined
    return { name, color: colorCode, image: imageOf(linked ?? linkedMedia?.[0]) }
  }

  const options = (product.options ?? []).map(
    ({ name = '', choicesSettings }): CatalogOption => ({
      name,
      kind: 'variant',
      required: true,
      choices: visibleOnly(choicesSettings?.choices).map(toChoice),
    }),
  )
  const textFields: CatalogProduct['textFields'] = []
  for (const { name = '', key = name, mandatory, choicesSettings, freeTextSettings } of modifiers) {
    const required = !!mandatory
    if (freeTextSettings) {
      const { title = name, minCharCount, maxCharCount, defaultAddedPrice } = freeTextSettings
      textFields.push({
        name: title,
        key: freeTextSettings.key ?? title,
        required,
        minLength: minCharCount || undefined,
        maxLength: maxCharCount,
        addedPrice: surcharge(defaultAddedPrice),
      })
    } else {
      const choices = (choicesSettings?.choices ?? []).map((choice) => ({
        ...toChoice(choice),
        key: choice.key,
        addedPrice: surcharge(choice.addedPrice),
      }))
      options.push({ name, kind: 'modifier', key, required, choices })
    }
  }

  const variants = visibleOnly(product.variantsInfo?.variants).map(
    ({ id, choices = [], sku, price, media, inventoryStatus: stock }): CatalogVariant => {
      const preorder = !stock?.inStock && !!stock?.preorderEnabled
      return {
        id,
        choices: Object.fromEntries(
          choices.map(({ optionChoiceNames: names }) => [names?.optionName, names?.choiceName]),
        ),
        sku: sku || undefined,
        ...pricesOf(price, currency),
        image: imageOf(media),
        available: !stock || !!stock.inStock || preorder,
        preorder,
      }
    },
  )

  return {
    ...toSummary(product),
    ...(variants.length ? { compareAtPrice: undefined, ...lowestPrices(variants) } : {}),
    description: product.plainDescription || undefined,
    images: gallery.flatMap((item) => imageOf(item) ?? []),
    options,
    variants,
    textFields,
  }
}
