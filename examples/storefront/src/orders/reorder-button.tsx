import type { Receipt, ReorderResult } from '@handcart/core/storefront'
import { useReorder } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { openDrawer } from '../cart/drawer-state'
import { Button } from '../ui/button'
import { plural } from '../ui/plural'

const REASONS = { outOfStock: 'out of stock', unavailable: 'no longer sold' }

function describeShortfall({ added, skipped }: ReorderResult): string {
  const count = added.reduce((sum, { quantity }) => sum + quantity, 0)
  const missing = skipped.map(
    ({ line, quantity, reason }) => `${quantity} × ${line.name} (${REASONS[reason]})`,
  )
  const arrived = count ? `We added ${plural(count, 'item')} to your cart. ` : ''
  return `${arrived}We could not add ${missing.join(', ')}.`
}

/** A failure needs no alert here, as it is one of the cart's notices. */
export function ReorderButton({ receipt }: { receipt: Receipt }): ReactElement {
  const { reorder, pending } = useReorder()
  const [shortfall, setShortfall] = useState<string>()

  async function orderAgain(): Promise<void> {
    setShortfall(undefined)
    const result = await reorder(receipt)
    // The drawer would cover the news of what is missing.
    if (result?.skipped.length) setShortfall(describeShortfall(result))
    else if (result) openDrawer()
  }

  return (
    <>
      {shortfall && (
        <p className="alert" role="alert">
          {shortfall}
        </p>
      )}
      <Button className="button secondary" inactive={pending} onClick={orderAgain}>
        {pending ? 'Adding…' : 'Order again'}
      </Button>
    </>
  )
}
