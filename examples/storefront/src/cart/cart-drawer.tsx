import { useCart } from '@handcart/react'
import { type ReactElement, useEffect, useRef } from 'react'
import { Button } from '../ui/button'
import { Failure } from '../ui/failure'
import { Icon } from '../ui/icon'
import { Loading, Message } from '../ui/message'
import { CartAnnouncer } from './cart-announcer'
import { CartLineItem } from './cart-line-item'
import { CartAlerts } from './cart-notices'
import { CartSummary } from './cart-summary'
import { closeDrawer, useDrawerOpen } from './drawer-state'

function Contents({ close, keepFocus }: { close(): void; keepFocus(): void }): ReactElement {
  const { status, lines, error } = useCart()

  if (lines.length) {
    return (
      <>
        <ul className="lines" aria-label="Items">
          {lines.map((line) => (
            <CartLineItem key={line.key} line={line} keepFocus={keepFocus} />
          ))}
        </ul>
        <CartSummary />
      </>
    )
  }
  if (status === 'error') return <Failure as="h3" title="Your cart did not load" error={error} />
  if (status !== 'ready') return <Loading>Loading your cart…</Loading>
  return (
    <Message as="h3" icon="bag" title="Your cart is empty">
      <CartAlerts />
      <Button className="button secondary" onClick={close}>
        Keep shopping
      </Button>
    </Message>
  )
}

/** A modal `<dialog>`: the browser keeps focus inside, closes on Escape and gives focus back. */
export function CartDrawer(): ReactElement {
  const open = useDrawerOpen()
  const { status, clearError } = useCart()
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useRef<HTMLHeadingElement>(null)
  const close = (): void => dialog.current?.close()

  useEffect(() => {
    if (open) dialog.current?.showModal()
    else dialog.current?.close()
  }, [open])

  function onClose(): void {
    closeDrawer()
    // The shopper has seen why their edit was refused.
    if (status === 'ready') clearError()
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is its key
    <dialog
      ref={dialog}
      className="drawer"
      aria-labelledby="cart-heading"
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div className="drawer-panel">
        <div className="drawer-head">
          <h2 id="cart-heading" ref={heading} tabIndex={-1}>
            Your cart
          </h2>
          <Button className="icon-button" aria-label="Close cart" onClick={close}>
            <Icon name="close" />
          </Button>
        </div>
        {open && <Contents close={close} keepFocus={() => heading.current?.focus()} />}
        {/* The page behind a modal is inert, and so is its announcer. */}
        <CartAnnouncer />
      </div>
    </dialog>
  )
}
