import { currencyDigits } from '../../money/currency'
import { roundAmount } from '../../money/decimal'
import type { CatalogChoice, CatalogProduct, CatalogVariant } from '../catalog/product-types'
import { variantUrl } from '../selection-query'
import type { Money } from '../types'
import type { FeedAttributes } from './xml'

// The limits of Google's product data specification.
const MAX_TITLE_LENGTH = 150
const MAX_DESCRIPTION_LENGTH = 5000
const MAX_ADDITIONAL_IMAGES = 10

/** The options that Google has attributes for, by the names that merchants give them. */
const VARIANT_ATTRIBUTES = {
  color: /^(colou?r|couleur|farbe|colore|cor|kleur)$/i,
  size: /^(size|taille|größe|talla|taglia|tamanho|maat)$/i,
  material: /^(material|matière|materiale|materiaal)$/i,
  pattern: /^(pattern|motif|muster)$/i,
}

function cutTo(text: string, length: number): string {
  return text.length > length ? [...text].slice(0, length).join('') : text
}

/**
 * An id may have 50 characters. A variant's id is unique only within its product, and in base 36
 * the two take 25 each.
 */
function itemId(product: CatalogProduct, { id, choices }: CatalogVariant): string {
  if (!id || !Object.keys(choices).length) return product.id
  const shorten = (uuid: string): string =>
    BigInt(`0x0${uuid.replace(/[^\da-f]/gi, '')}`)
      .toString(36)
      .padStart(25, '0')
  return shorten(product.id) + shorten(id)
}

function toPrice({ amount, currency }: Money): string {
  return `${roundAmount(amount, currencyDigits(currency))} ${currency}`
}

/** Merchants also keep codes of their own in the barcode, for which Google would reject the item. */
function toGtin(barcode = ''): string | undefined {
  const digits = barcode.replace(/[\s-]/g, '')
  const sum = [...digits]
    .reverse()
    .reduce((sum, digit, i) => sum + Number(digit) * (i % 2 ? 3 : 1), 0)
  return /^(\d{8}|\d{12,14})$/.test(digits) && sum % 10 === 0 ? digits : undefined
}

function picksOf(product: CatalogProduct, variant: CatalogVariant): [string, CatalogChoice][] {
  return product.options.flatMap(({ name, choices }) =>
    choices
      .filter((choice) => choice.name === variant.choices[name])
      .map((choice): [string, CatalogChoice] => [name.trim(), choice]),
  )
}

/** @param page - The URL of the product's page, and the names of the categories above it. */
export function variantAttributes(
  product: CatalogProduct,
  variant: CatalogVariant,
  page: { url: string; categories: string[] },
): FeedAttributes {
  const { price, compareAtPrice, preorder, available } = variant
  const picks = picksOf(product, variant)
  const picked = picks.map(([, { name }]) => name).join(' / ')
  // The choices tell the variants apart, so a long name gives way to them.
  const suffix = picked && cutTo(` - ${picked}`, MAX_TITLE_LENGTH / 2)
  const image = variant.image ?? picks.find(([, { image }]) => image)?.[1].image ?? product.image
  const otherImages = product.images.map(({ url }) => url).filter((url) => url !== image?.url)
  const described = Object.entries(VARIANT_ATTRIBUTES).map(([attribute, names]) => {
    const pick = picks.find(
      ([option, { color }]) => names.test(option) || (attribute === 'color' && color),
    )
    return [attribute, pick?.[1].name]
  })
  const inStock = available ? 'in_stock' : 'out_of_stock'
  return {
    id: itemId(product, variant),
    item_group_id: picked && product.id,
    title: cutTo(product.name, MAX_TITLE_LENGTH - suffix.length) + suffix,
    description: cutTo(product.descriptionText ?? product.name, MAX_DESCRIPTION_LENGTH),
    link: variantUrl(page.url, variant.choices),
    image_link: image?.url,
    additional_image_link: otherImages.slice(0, MAX_ADDITIONAL_IMAGES),
    availability: preorder ? 'preorder' : inStock,
    price: toPrice(compareAtPrice ?? price),
    sale_price: compareAtPrice && toPrice(price),
    brand: product.brand,
    gtin: toGtin(variant.barcode),
    product_type: page.categories.join(' > '),
    ...Object.fromEntries(described),
  }
}
