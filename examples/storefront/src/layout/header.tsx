import { useAuth, useCart } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { CartNotices } from '../cart/cart-notices'
import { openDrawer } from '../cart/drawer-state'
import { SHOP_NAME, sandboxMailbox } from '../settings'
import { Icon } from '../ui/icon'
import { plural } from '../ui/plural'
import { OfflineNotice } from './offline-notice'

export function Header(): ReactElement {
  const count = useCart((cart) => cart.count)
  const { status, loggedIn } = useAuth()

  return (
    <header className={sandboxMailbox ? 'header with-banner' : 'header'}>
      <a className="skip-link button" href="#main">
        Skip to content
      </a>
      {sandboxMailbox && (
        <p className="banner">
          Sandbox: nothing is charged. Try <b>SAVE10</b>.
        </p>
      )}
      <div className="header-bar page-width">
        <Link href="/" className="brand">
          <img src="/icon.svg" alt="" width={26} height={26} />
          {SHOP_NAME}
        </Link>
        <nav aria-label="Account and cart">
          {status !== 'loading' && (
            <Link href={loggedIn ? '/account' : '/login'} className="header-action">
              <Icon name="person" />
              <span className="header-label">{loggedIn ? 'Account' : 'Log in'}</span>
            </Link>
          )}
          <button
            type="button"
            className="header-action"
            aria-haspopup="dialog"
            aria-label={`Cart, ${plural(count, 'item')}`}
            onClick={openDrawer}
          >
            <Icon name="bag" />
            <span className="header-label">Cart</span>{' '}
            {count > 0 && <span className="count">{count}</span>}
          </button>
        </nav>
      </div>
      <OfflineNotice />
      <CartNotices />
    </header>
  )
}
