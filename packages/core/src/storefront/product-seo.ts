import { usageError } from '../errors/error'
import { metaContent } from './catalog/details'
import type { CatalogProduct, CatalogVariant } from './catalog/product-types'
import { imageUrl } from './image-url'
import { scriptJson } from './markup/safe-values'
import { variantUrl } from './selection-query'
import type { Image } from './types'

const MAX_DESCRIPTION_LENGTH = 160
const SHARED_IMAGE_SIZE = { width: 1200, height: 1200, format: 'jpg' } as const

export interface ProductSeoOptions {
  /** The absolute URL of the product's page. */
  url?: string | URL
}

/** What a product's page puts in its `<head>`. Next.js takes it as `Metadata`. */
export interface ProductMeta {
  title: string
  description?: string
  /** Present when the merchant has set it, as with `noindex`. */
  robots?: string
  alternates?: { canonical: string }
  openGraph: {
    title: string
    description?: string
    url?: string
    images: { url: string; alt: string }[]
  }
}

function descriptionOf(product: CatalogProduct, caller: string): string {
  if (!product?.variants) {
    throw usageError(`${caller} takes a product that catalog.getProduct has resolved to`)
  }
  return product.descriptionText ?? ''
}

/** One line, cut after a word where the text has spaces. */
function shorten(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')]
  if (characters.length <= MAX_DESCRIPTION_LENGTH) return characters.join('')
  const start = characters.slice(0, MAX_DESCRIPTION_LENGTH - 1).join('')
  return `${start.replace(/ \S{0,30}$/, '')}…`
}

/** The merchant can type anything into the tag, so only a web address counts. */
function sharedPicture(source?: Image | string): string | undefined {
  const url = source ? imageUrl(source, SHARED_IMAGE_SIZE) : ''
  return /^(https?:|\/)/i.test(url) ? url : undefined
}

/**
 * A page's title, description and sharing tags. What the merchant has set comes before the product's
 * own name and text. The values are plain text, for a framework to escape as it does any other.
 *
 * @example
 * const { title, description } = productMeta(product, { url: 'https://shop.example/products/mug' })
 */
export function productMeta(product: CatalogProduct, options: ProductSeoOptions = {}): ProductMeta {
  const text = descriptionOf(product, 'productMeta')
  const { name, seo, image } = product
  const set = (tag: string): string | undefined => metaContent(seo?.tags ?? [], tag)
  const url = options.url?.toString()
  const title = seo?.title ?? name
  const description = seo?.description ?? (shorten(text) || undefined)
  const picture = sharedPicture(set('og:image')) ?? sharedPicture(image)
  const meta: ProductMeta = {
    title,
    description,
    robots: set('robots'),
    alternates: url ? { canonical: url } : undefined,
    openGraph: {
      title: set('og:title') ?? title,
      description: set('og:description') ?? description,
      url,
      images: picture ? [{ url: picture, alt: image?.altText ?? name }] : [],
    },
  }
  // Drops the fields without a value, which would blank a layout's own in Next.js.
  return JSON.parse(JSON.stringify(meta))
}

function availabilityOf({ available, preorder }: CatalogVariant): string {
  if (preorder) return 'PreOrder'
  return available ? 'InStock' : 'OutOfStock'
}

/**
 * A schema.org `Product` with an offer and a URL for each variant, as the text of a
 * `<script type="application/ld+json">`. Nothing in the product can end that element.
 *
 * @example
 * const html = `<script type="application/ld+json">${productJsonLd(product, { url })}</script>`
 */
export function productJsonLd(product: CatalogProduct, { url }: ProductSeoOptions = {}): string {
  const description = descriptionOf(product, 'productJsonLd')
  const { name, brand, images, price } = product
  // Search engines refuse a product without an offer, as one whose variants are all hidden.
  const variants: CatalogVariant[] = product.variants.length
    ? product.variants
    : [{ choices: {}, price, available: false, preorder: false }]
  const offers = variants.map((variant) => ({
    '@type': 'Offer',
    name: Object.values(variant.choices).join(' / ') || undefined,
    sku: variant.sku,
    url: url && variantUrl(url, variant.choices),
    price: variant.price.amount,
    priceCurrency: variant.price.currency,
    availability: `https://schema.org/${availabilityOf(variant)}`,
  }))
  return scriptJson({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name,
    description: description || undefined,
    url,
    image: images.length ? images.map((image) => image.url) : undefined,
    sku: variants.length === 1 ? variants[0]?.sku : undefined,
    brand: brand ? { '@type': 'Brand', name: brand } : undefined,
    offers: offers.length === 1 ? offers[0] : offers,
  })
}
