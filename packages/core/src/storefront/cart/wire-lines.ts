import type { ConvertedMoney, TranslatableString } from '../../ecom/types/common'
import type { CatalogReference, DescriptionLine, LineItemImage } from '../../ecom/types/line-item'
import { sumAmounts } from '../decimal'
import type { Image, Money } from '../types'
import { referenceKey } from './items'
import type { CartLine, CartTotals } from './types'

/** The parts of a line that both cart generations have, under different names. */
export interface WireLine
  extends Pick<CartLine, 'id' | 'quantity' | 'availability' | 'availableQuantity'> {
  reference?: CatalogReference
  name?: TranslatableString
  descriptions?: DescriptionLine[]
  image?: LineItemImage
  unitPrice?: Money
  total?: Money
}

export type ToMoney = (price?: ConvertedMoney) => Money | undefined

/** Prices come in two currencies. The shopper's is the one to show. */
export function moneyIn(storeCurrency = '', shopperCurrency?: string): ToMoney {
  return ({ amount, convertedAmount } = {}) => {
    if (shopperCurrency && convertedAmount) {
      return { amount: convertedAmount, currency: shopperCurrency }
    }
    return amount ? { amount, currency: storeCurrency } : undefined
  }
}

export function times(price: Money | undefined, quantity: number): Money | undefined {
  return price && { ...price, amount: sumAmounts([[price.amount, quantity]]) }
}

/** The platform leaves out the parts that come to nothing. */
export function toTotals(
  prices: Partial<Record<keyof CartTotals, ConvertedMoney>> = {},
  money: ToMoney,
): CartTotals {
  const names = ['subtotal', 'discount', 'delivery', 'additionalFees', 'tax', 'total'] as const
  const zero = times(money(prices.total) ?? money({ amount: '0' }), 0)
  const entries = names.map((name) => [name, money(prices[name]) ?? zero])
  return Object.fromEntries(entries)
}

function textOf(text?: TranslatableString): string {
  return text?.translated ?? text?.original ?? ''
}

function toImage({ id, url = '', width, height, altText }: LineItemImage = {}): Image | undefined {
  if (!id && !url) return undefined
  const full = url.includes('//') ? url : `https://static.wixstatic.com/media/${id ?? url}`
  return { url: full, width, height, altText }
}

export function referenceFields(
  catalogReference?: CatalogReference,
): Pick<CartLine, 'productId' | 'variantId' | 'catalogReference'> {
  return {
    productId: catalogReference?.catalogItemId,
    variantId: catalogReference?.options?.variantId as string | undefined,
    catalogReference,
  }
}

export function toLines(wireLines: WireLine[]): CartLine[] {
  const keys = new Set<string>()
  return wireLines.map(({ reference, name, descriptions = [], image, total, ...line }) => {
    const own = reference && referenceKey(reference)
    const key = own && !keys.has(own) ? own : line.id
    keys.add(key)
    return {
      ...line,
      ...referenceFields(reference),
      key,
      name: textOf(name),
      options: Object.fromEntries(
        descriptions.map((each) => [textOf(each.name), textOf(each.plainText ?? each.colorInfo)]),
      ),
      image: toImage(image),
      total: total ?? times(line.unitPrice, line.quantity),
      pending: false,
    }
  })
}
