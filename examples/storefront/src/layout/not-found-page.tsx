import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { Message } from '../ui/message'
import { useTitle } from '../ui/use-title'

export function NotFoundPage(): ReactElement {
  useTitle('Not found')
  return (
    <Message as="h1" icon="search" title="We could not find that">
      <p>The link may be wrong, or we may no longer sell it.</p>
      <Link href="/" className="button">
        Browse the shop
      </Link>
    </Message>
  )
}
