import { imageUrl } from '../image-url'
import { safeMediaUrl } from '../markup/safe-values'
import type { Image, Money } from '../types'

/** Drops trailing zeros, so that V1's numbers and V3's strings give the same text. */
export function toMoney(amount: number | string = 0, currency = ''): Money {
  // Six decimals are past any currency's, and short of the noise in a binary fraction.
  const text = typeof amount === 'number' ? amount.toFixed(6) : amount || '0'
  return { amount: text.includes('.') ? text.replace(/\.?0*$/, '') : text, currency }
}

/** Wix names a picture by its URL, or by its media id alone. */
export function toImage(
  file?: Partial<Image> & { id?: string },
  altText?: string,
): Image | undefined {
  const source = file?.url || file?.id
  const url =
    source && safeMediaUrl(imageUrl(/[/:]/.test(source) ? source : `wix:image://v1/${source}`))
  if (!url) return undefined
  return {
    url,
    width: file.width || undefined,
    height: file.height || undefined,
    altText: altText || file.altText || undefined,
  }
}

/** A merchant's credentials also read what is hidden from shoppers. */
export function visibleOnly<Item extends { visible?: boolean }>(items: Item[] = []): Item[] {
  return items.filter(({ visible }) => visible !== false)
}
