import Link from 'next/link'
import type { ReactElement } from 'react'

/** Shows nothing of the order, as a guest may not be allowed to read it. */
export default function ThankYouPage(): ReactElement {
  return (
    <section className="narrow">
      <h1>Thank you for your order</h1>
      <p>
        A confirmation is on its way by e-mail. <Link href="/">Back to the shop</Link>
      </p>
    </section>
  )
}
