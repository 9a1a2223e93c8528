import { formatMoney } from '@handcart/core/storefront'
import { type UseCartResult, useCart, useClient } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { plural } from '../ui/plural'

/** Nothing while an edit is on its way, so that a run of clicks is announced once. */
function summarise(
  { status, pending, count, subtotal, coupon }: UseCartResult,
  language?: string,
): string | undefined {
  if (status !== 'ready' || pending) return undefined
  if (!subtotal) return 'Your cart is empty.'
  const code = coupon ? ` Coupon ${coupon.code} applied.` : ''
  return `Your cart has ${plural(count, 'item')}, subtotal ${formatMoney(subtotal, language)}.${code}`
}

/** Tells screen readers about changes to the cart, but not about what it held on arrival. */
export function CartAnnouncer(): ReactElement {
  const { language } = useClient()
  const summary = useCart((cart) => summarise(cart, language))
  const [last, setLast] = useState({ summary, isChange: false })
  if (summary && summary !== last.summary) setLast({ summary, isChange: !!last.summary })

  return (
    <p className="visually-hidden" role="status">
      {last.isChange && last.summary}
    </p>
  )
}
