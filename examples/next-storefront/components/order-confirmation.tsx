'use client'

import { useOrder } from '@handcart/react'
import type { ReactElement } from 'react'
import { OrderRow } from './order-row'
import { Problem } from './problem'

/** Anyone can open this URL, so only an order that the platform gives this shopper is confirmed. */
export function OrderConfirmation({ orderId }: { orderId?: string }): ReactElement {
  const { data: order, error, isPending } = useOrder(orderId)
  if (isPending) return <h1>One moment…</h1>
  if (!order) {
    return (
      <>
        <h1>Thank you for visiting</h1>
        <p>We cannot show an order here. If you have just placed one, check your e-mail for it.</p>
        <Problem error={error} />
      </>
    )
  }
  return (
    <>
      <h1>{order.status === 'APPROVED' ? 'Thank you for your order' : 'Your order'}</h1>
      <ul className="rows">
        <OrderRow order={order} />
      </ul>
    </>
  )
}
