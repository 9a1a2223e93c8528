import { referenceKey } from '../../../ecom/reference-key'
import type { CartV2LineItem } from '../../../ecom/types/cart-v2'
import type { ConvertedMoney, TranslatableString } from '../../../ecom/types/common'
import type {
  CatalogReference,
  LineItemImage,
  PageUrl,
  SubscriptionOptionInfo,
} from '../../../ecom/types/line-item'
import { isBelow, sumAmounts } from '../../../money/decimal'
import { safeMediaUrl } from '../../markup/safe-values'
import type { Image, Money } from '../../types'
import type { CartLine, CartLinePlan } from '../types'

export type ToMoney = (price?: ConvertedMoney) => Money | undefined

/** Wix sends prices in the store's currency and the shopper's. This prefers the shopper's. */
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

function textOf(text?: TranslatableString): string {
  return text?.translated || text?.original || ''
}

function toImage({ id, url = '', width, height, altText }: LineItemImage = {}): Image | undefined {
  if (!id && !url) return undefined
  const full = safeMediaUrl(url) ?? safeMediaUrl(`https://static.wixstatic.com/media/${id || url}`)
  return full ? { url: full, width, height, altText } : undefined
}

function slugOf(page?: PageUrl): string | undefined {
  const slug = /([^/?#]+)(?:[?#].*)?$/.exec(page?.relativePath || page?.url || '')?.[1]
  try {
    return slug && decodeURIComponent(slug)
  } catch {
    return slug
  }
}

function toPlan({ title, subscriptionSettings }: SubscriptionOptionInfo): CartLinePlan | undefined {
  const { frequency, interval, billingCycles } = subscriptionSettings ?? {}
  return (
    frequency && {
      name: textOf(title),
      frequency,
      interval,
      billingCycles: billingCycles || undefined,
    }
  )
}

export function referenceFields(
  catalogReference?: CatalogReference,
): Pick<CartLine, 'productId' | 'variantId' | 'catalogReference' | 'preorder'> {
  return {
    productId: catalogReference?.catalogItemId,
    variantId: catalogReference?.options?.variantId as string | undefined,
    catalogReference,
    preorder: catalogReference?.options?.preOrderRequested ? true : undefined,
  }
}

type Stock = Pick<CartLine, 'quantity' | 'availability' | 'availableQuantity'>

function stockOf({ status, quantityInfo = {} }: CartV2LineItem): Stock {
  const { requestedQuantity, confirmedQuantity, availableQuantity } = quantityInfo
  const quantity = requestedQuantity ?? confirmedQuantity ?? 0
  const partly = status === 'PARTIALLY_IN_STOCK'
  const confirmed =
    status === 'OUT_OF_STOCK'
      ? 0
      : (confirmedQuantity ?? (partly ? availableQuantity : quantity) ?? 0)
  const available = confirmed < quantity ? confirmed : availableQuantity
  const shortage = available ? 'partial' : 'soldOut'
  const inCatalog = confirmed < quantity || partly ? shortage : 'available'
  return {
    quantity,
    availability: status === 'REMOVED_FROM_CATALOG' ? 'removed' : inCatalog,
    availableQuantity: available,
  }
}

/** How many of the line can be bought. */
export function buyable({ quantity, availability, availableQuantity = 0 }: Stock): number {
  return availability === 'available' ? quantity : Math.min(quantity, availableQuantity)
}

/** Lines that differ only in custom text, modifiers or plan draw on the same stock. */
export function stockKey({ productId, variantId, key }: CartLine): string {
  return productId ? `${productId} ${variantId}` : key
}

/** Wix tells each line what the others leave it, so the stock is at least that and at least their sum. */
function withSharedStock(lines: CartLine[]): CartLine[] {
  const stocks = new Map<string, [most: number, taken: number]>()
  for (const line of lines) {
    const [most, taken] = stocks.get(stockKey(line)) ?? [0, 0]
    stocks.set(stockKey(line), [Math.max(most, line.availableQuantity ?? 0), taken + buyable(line)])
  }
  return lines.map((line) =>
    line.availableQuantity === undefined
      ? line
      : { ...line, stock: Math.max(...(stocks.get(stockKey(line)) ?? [])) },
  )
}

export function toLines(cartId: string, lineItems: CartV2LineItem[], money: ToMoney): CartLine[] {
  const keys = new Set<string>()
  const lines = lineItems.map((line): CartLine => {
    const { id, pricing } = line
    const reference = line.source?.catalogReference
    const stock = stockOf(line)
    const { descriptionLines = [], image, url, subscriptionInfo = {} } = line.attributes ?? {}
    const own = reference && referenceKey(reference)
    // The fallback key includes the cart's id, because line ids repeat between carts.
    const key = own && !keys.has(own) ? own : `${cartId}/${id}`
    keys.add(key)
    const unitPrice = money(pricing?.unitPrice)
    const fullPrice = money(pricing?.breakdown?.fullPrice)
    const onSale = unitPrice && fullPrice && isBelow(unitPrice.amount, fullPrice.amount)
    const salePrice = money(pricing?.breakdown?.salePrice)
    const discounted = unitPrice && salePrice && isBelow(unitPrice.amount, salePrice.amount)
    return {
      id,
      key,
      slug: slugOf(url),
      name: textOf(line.name),
      options: Object.fromEntries(
        descriptionLines.map((each) => [
          textOf(each.name),
          textOf(each.plainText ?? each.colorInfo),
        ]),
      ),
      image: toImage(image),
      ...stock,
      unitPrice,
      compareAtPrice: onSale ? fullPrice : undefined,
      total: money(pricing?.totalPrice) ?? times(unitPrice, stock.quantity),
      totalBeforeDiscounts: discounted ? times(salePrice, buyable(stock)) : undefined,
      plan: toPlan(subscriptionInfo),
      pending: false,
      ...referenceFields(reference),
    }
  })
  return withSharedStock(lines)
}
