import { isHandcartError } from '../errors/error'
import type { ModuleContext } from '../http/module'
import { isBelow, sumAmounts } from '../money/decimal'
import { canonical, lineKey } from './reference-key'
import type { CartV2, CartV2LineItem } from './types/cart-v2'
import type {
  CreateCurrentCartOptions,
  CustomItemInput,
  DeliveryMethodInput,
  EstimateCurrentCartOptions,
} from './types/cart-v2-inputs'
import type { CartV2Summary, CartV2Violation, CartV2WithSummary } from './types/cart-v2-summary'
import type { Address, ConvertedMoney } from './types/common'

// Cart V2 prices only what is saved on a cart. So an estimate for anywhere else is made on a copy
// of the cart, and the shopper's own is never written, however the requests end.

/** What an estimate assumes in place of what the cart has saved. */
export interface Destination {
  address?: Address
  billingAddress?: Address
  method?: DeliveryMethodInput
}

/** Whether the cart's own estimate already is the one for this destination. */
export function isSavedOn(cart: CartV2, { address, billingAddress, method }: Destination): boolean {
  const same = (given: unknown, saved: unknown): boolean =>
    !given || JSON.stringify(canonical(given)) === JSON.stringify(canonical(saved))
  return (
    same(address, cart.deliveryInfo?.address) &&
    same(billingAddress, cart.paymentInfo?.billingAddress) &&
    same(method?.code, cart.deliveryInfo?.method?.code)
  )
}

function quantityOf(line: CartV2LineItem): number {
  return line.quantityInfo?.confirmedQuantity ?? 0
}

function toCustomItem(line: CartV2LineItem): CustomItemInput {
  const { name = {}, attributes, pricing, deliveryConfig, taxConfig } = line
  const price = { amount: (pricing?.breakdown?.salePrice ?? pricing?.unitPrice)?.amount }
  const quantityInfo = { requestedQuantity: quantityOf(line) }
  return { name, quantityInfo, pricing: { price }, attributes, deliveryConfig, taxConfig }
}

function copyOf(cart: CartV2, lines: CartV2LineItem[], to: Destination): CreateCurrentCartOptions {
  const saved = cart.deliveryInfo?.method
  return {
    // Without the shopper's email address, so that Wix writes to nobody about an abandoned cart.
    cart: {
      source: { channelType: cart.source?.channelType },
      businessInfo: { locationId: cart.businessInfo?.locationId },
      deliveryInfo: { address: to.address ?? cart.deliveryInfo?.address },
      paymentInfo: { billingAddress: to.billingAddress ?? cart.paymentInfo?.billingAddress },
    },
    catalogItems: lines.flatMap((line) => {
      const { catalogReference, catalogOverrideFields } = line.source ?? {}
      if (line.customLineItem || !catalogReference) return []
      return { catalogReference, catalogOverrideFields, quantity: quantityOf(line) }
    }),
    customItems: lines.filter((line) => line.customLineItem).map(toCustomItem),
    coupons: cart.coupons?.map(({ code }) => ({ code })),
    deliveryMethod:
      to.method ?? (saved?.code ? { code: saved.code, appId: saved.appId } : undefined),
  }
}

/** A saved method may not serve the address, and a cart keeps a coupon that has lapsed. */
async function createCopy(
  context: ModuleContext,
  copy: CreateCurrentCartOptions,
  to: Destination,
): Promise<CartV2> {
  try {
    const ecom = context.service<{ cart: CartV2 }>('ecom')
    return await ecom.post('/ecom/v2/carts', { body: copy, unwrap: 'cart' })
  } catch (error) {
    const code = (isHandcartError(error) && error.code) || ''
    if (copy.coupons && code.startsWith('INVALID_COUPON_')) {
      return createCopy(context, { ...copy, coupons: undefined }, to)
    }
    if (copy.deliveryMethod && !to.method && code.startsWith('DELIVERY_METHOD_')) {
      return createCopy(context, { ...copy, deliveryMethod: undefined }, to)
    }
    throw error
  }
}

/** Each cart numbers its own lines, so the copy's ids are turned into the original's. */
function withLineIds(summary: CartV2Summary, copy: CartV2, lines: CartV2LineItem[]): CartV2Summary {
  const originals = new Map(lines.map((line) => [lineKey(line), line.id]))
  const custom = lines.filter((line) => line.customLineItem)
  const ids = new Map(
    copy.lineItems?.map((line) => [
      line.id,
      line.customLineItem ? custom.shift()?.id : originals.get(lineKey(line)),
    ]),
  )
  return JSON.parse(JSON.stringify(summary), (_, value) => ids.get(value) ?? value)
}

function less(money: ConvertedMoney = {}, part: ConvertedMoney = {}): ConvertedMoney {
  const minus = (field: keyof ConvertedMoney): string =>
    sumAmounts([
      [money[field] ?? money.amount ?? '0', 1],
      [part[field] ?? part.amount ?? '0', -1],
    ])
  return { amount: minus('amount'), convertedAmount: minus('convertedAmount') }
}

/**
 * Wix hides a gift card's code, so the copy cannot have the card. It counts for what it pays of
 * the cart's own total, which is all that is known of its balance.
 */
function withGiftCard(summary: CartV2Summary, own: CartV2Summary): CartV2Summary {
  const [card] = own.paymentSummary?.giftCards ?? []
  if (!card?.redeemAmount) return summary
  const total = summary.priceSummary?.total
  const due = summary.paymentSummary?.payNow ?? total
  const paysAll = isBelow(due?.amount ?? '0', card.redeemAmount.amount ?? '0')
  const redeemAmount = paysAll ? due : card.redeemAmount
  const paymentSummary = {
    ...summary.paymentSummary,
    giftCards: [{ ...card, redeemAmount }],
    totalAfterGiftCards: less(total, redeemAmount),
    payNow: less(due, redeemAmount),
  }
  return { ...summary, paymentSummary }
}

/** The copy has only what can be bought, so these problems show on the original alone. */
function isLeftOutOfCopy({ code }: CartV2Violation): boolean {
  return /^(LINE_ITEMS_OUT_OF_STOCK|INVALID_(COUPON|GIFT_CARD)_)/.test(code ?? '')
}

/**
 * The summary that the cart would have at another destination. `own` is its estimate as it stands,
 * with fresh stock and with its gift card.
 */
export async function estimateOnCopy(
  context: ModuleContext,
  own: CartV2WithSummary,
  to: Destination,
  options: EstimateCurrentCartOptions,
): Promise<CartV2Summary> {
  const lines = (own.cart.lineItems ?? []).filter(quantityOf)
  if (!lines.length) return own.summary
  const copy = await createCopy(context, copyOf(own.cart, lines, to), to)
  const ecom = context.service('ecom')
  const params = { id: copy.id }
  try {
    const body = { ...options, refreshCart: undefined }
    const estimate: CartV2WithSummary = await ecom.read('/ecom/v2/carts/{id}/estimate', {
      params,
      body,
    })
    const summary = withGiftCard(withLineIds(estimate.summary, copy, lines), own.summary)
    const violations = [
      ...(own.summary.violations ?? []).filter(isLeftOutOfCopy),
      ...(summary.violations ?? []).filter((each) => !isLeftOutOfCopy(each)),
    ]
    return { ...summary, violations }
  } finally {
    // A copy that stays behind is nobody's current cart, so it does no harm.
    await ecom.delete('/ecom/v2/carts/{id}', { params, unwrap: null }).catch(() => {})
  }
}
