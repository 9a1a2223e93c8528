import { describeError } from '@handcart/core/storefront'
import { useCart } from '@handcart/react'
import type { ReactElement } from 'react'
import { Button } from '../ui/button'
import { openDrawer, useDrawerOpen } from './drawer-state'

/** Edits that were refused or given up, and what a login left behind, or else a failed read. */
export function CartAlerts(): ReactElement | null {
  const { notices, error } = useCart()
  if (!error) return null
  const failures = notices.length ? notices : [error]
  const sentences = new Set(failures.map((failure) => describeError(failure).text))
  return (
    <p className="alert" role="alert">
      {[...sentences].join(' ')}
    </p>
  )
}

/** Tells on the page what the drawer would tell if it were open. */
export function CartNotices(): ReactElement | null {
  const { notices, unsaved, clearError } = useCart()
  if (useDrawerOpen() || !(notices.length || unsaved)) return null

  return (
    <div className={notices.length ? 'cart-notice' : 'cart-notice waiting'}>
      <div className="page-width row">
        {notices.length ? <CartAlerts /> : <p role="status">Your cart has unsaved changes.</p>}
        <Button className="link-button" onClick={openDrawer}>
          View cart
        </Button>
        {notices.length > 0 && (
          <Button className="link-button" onClick={clearError}>
            Dismiss
          </Button>
        )}
      </div>
    </div>
  )
}
