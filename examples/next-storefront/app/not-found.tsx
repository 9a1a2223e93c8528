import Link from 'next/link'
import type { ReactElement } from 'react'

export default function NotFound(): ReactElement {
  return (
    <section className="narrow">
      <h1>There is no such page</h1>
      <p>
        <Link href="/">Back to the shop</Link>
      </p>
    </section>
  )
}
