import { useOrder } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link, useSearchParams } from 'wouter'
import { OrderCard } from '../account/order-card'
import { NotFoundPage } from '../layout/not-found-page'
import { Message } from '../ui/message'
import { useTitle } from '../ui/use-title'

function Confirmation({ orderId }: { orderId: string }): ReactElement {
  useTitle('Thank you')
  // A guest may not be allowed to read the order, so the page is complete without it.
  const { data: order } = useOrder(orderId)
  return (
    <div className="narrow wide">
      <Message as="h1" icon="check" title="Thank you for your order">
        <p>A confirmation is on its way to {order?.buyerInfo?.email ?? 'your inbox'}.</p>
        {order && <OrderCard order={order} as="h2" />}
        <Link href="/" className="button">
          Keep shopping
        </Link>
      </Message>
    </div>
  )
}

export function ThankYouPage(): ReactElement {
  const orderId = useSearchParams()[0].get('orderId')
  return orderId ? <Confirmation orderId={orderId} /> : <NotFoundPage />
}
