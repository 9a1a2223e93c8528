import type { ReceiptStatus } from '@handcart/core/storefront'
import { useReceipt } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link, useSearchParams } from 'wouter'
import { Failure } from '../ui/failure'
import { Loading, Message } from '../ui/message'
import { useTitle } from '../ui/use-title'
import { ReceiptCard } from './receipt-card'

const UNCONFIRMED: ReceiptStatus[] = ['pending', 'declined', 'canceled', 'refunded']

/** Anyone can type this URL, so only an order that Wix gives back is confirmed. */
export function ThankYouPage(): ReactElement {
  useTitle('Your order')
  const { data: receipt, error } = useReceipt(useSearchParams()[0].get('orderId'))

  if (receipt === undefined) {
    if (!error) return <Loading>Looking up your order…</Loading>
    return <Failure as="h1" title="We could not look up your order" error={error} />
  }
  const keepShopping = (
    <Link href="/" className="button">
      Keep shopping
    </Link>
  )
  // There may be no such order, or the store may not let a guest read theirs.
  if (!receipt) {
    return (
      <Message as="h1" icon="mail" title="We cannot show an order here">
        <p>If you have just placed one, thank you. Look for its confirmation in your e-mail.</p>
        {keepShopping}
      </Message>
    )
  }
  const isConfirmed = !UNCONFIRMED.includes(receipt.status)
  return (
    <div className="narrow wide">
      <Message
        as="h1"
        icon={isConfirmed ? 'check' : 'bag'}
        title={isConfirmed ? 'Thank you for your order' : 'Your order'}
      >
        <ReceiptCard receipt={receipt} as="h2" />
        {keepShopping}
      </Message>
    </div>
  )
}
