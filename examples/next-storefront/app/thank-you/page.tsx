import type { Metadata } from 'next'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { OrderConfirmation } from '../../components/order-confirmation'

export const metadata: Metadata = { title: 'Thank you' }

interface ThankYouPageProps {
  searchParams: Promise<{ orderId?: string | string[] }>
}

export default async function ThankYouPage({
  searchParams,
}: ThankYouPageProps): Promise<ReactElement> {
  const { orderId } = await searchParams
  return (
    <section className="narrow">
      <OrderConfirmation orderId={orderId?.toString()} />
      <p>
        <Link href="/">Back to the shop</Link>
      </p>
    </section>
  )
}
