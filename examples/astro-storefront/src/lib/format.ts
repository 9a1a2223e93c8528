import { formatMoney, type Money, type ReceiptStatus } from '@handcart/core/storefront'
import { LOCALE } from './site'

export const STATUS_NAMES: Record<ReceiptStatus, string> = {
  pending: 'Payment pending',
  unpaid: 'Not paid yet',
  declined: 'Payment declined',
  canceled: 'Cancelled',
  paid: 'Paid',
  partlyShipped: 'Partly shipped',
  shipped: 'Shipped',
  pickedUp: 'Picked up',
  partlyRefunded: 'Partly refunded',
  refunded: 'Refunded',
}

export function money(value: Money): string {
  return formatMoney(value, LOCALE)
}

export function day(date: string): string {
  return new Date(date).toLocaleDateString(LOCALE, { dateStyle: 'long' })
}
