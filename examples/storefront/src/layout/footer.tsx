import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { SHOP_NAME, sandboxMailbox } from '../settings'

export function Footer(): ReactElement {
  return (
    <footer className="footer">
      <div className="page-width">
        <p>
          <b>{SHOP_NAME}</b>
          Built with Handcart.
        </p>
        <nav aria-label="Footer">
          <Link href="/">Shop</Link>
          <Link href="/account">Your orders</Link>
          {sandboxMailbox && <a href={sandboxMailbox}>Sandbox mailbox</a>}
        </nav>
      </div>
    </footer>
  )
}
