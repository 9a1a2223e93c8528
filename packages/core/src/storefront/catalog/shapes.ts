import { isBelow } from '../decimal'
import { imageUrl } from '../image-url'
import type { Image, Money } from '../types'
import type { CatalogVariant } from './product-types'

export type Prices = Pick<CatalogVariant, 'price' | 'compareAtPrice'>

/** Drops trailing zeros, so that V1's numbers and V3's strings give the same text. */
export function toMoney(amount: number | string = 0, currency = ''): Money {
  // Six decimals are past any currency's, and short of the noise in a binary fraction.
  const text = typeof amount === 'number' ? amount.toFixed(6) : amount || '0'
  return { amount: text.includes('.') ? text.replace(/\.?0*$/, '') : text, currency }
}

/** Keeps the former price only where it is above the price. */
export function toPrices(price: Money, former?: Money): Prices {
  return former && isBelow(price.amount, former.amount)
    ? { price, compareAtPrice: former }
    : { price }
}

/**
 * The prices of the cheapest offer, and whether any other costs more. Offers that nobody can buy
 * count only when there are no others.
 */
export function lowestPrices(
  all: (Prices & { available: boolean })[],
): Prices & { priceVaries: boolean } {
  const open = all.filter(({ available }) => available)
  const offers = open.length ? open : all
  const { price, compareAtPrice } = offers.reduce((lowest, offer) =>
    isBelow(offer.price.amount, lowest.price.amount) ? offer : lowest,
  )
  const priceVaries = offers.some((offer) => isBelow(price.amount, offer.price.amount))
  return { ...toPrices(price, compareAtPrice), priceVaries }
}

/** The platform names a picture by its URL, or by its media id alone. */
export function toImage(
  file?: Partial<Image> & { id?: string },
  altText?: string,
): Image | undefined {
  const source = file?.url || file?.id
  if (!source) return undefined
  return {
    url: imageUrl(/[/:]/.test(source) ? source : `wix:image://v1/${source}`),
    width: file.width || undefined,
    height: file.height || undefined,
    altText: altText || file.altText || undefined,
  }
}

/** A merchant's credentials also read what is hidden from shoppers. */
export function visibleOnly<Item extends { visible?: boolean }>(items: Item[] = []): Item[] {
  return items.filter(({ visible }) => visible !== false)
}
