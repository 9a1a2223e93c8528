'use client'

import { useAuth, useCart } from '@handcart/react'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { SITE } from '../lib/site'
import { Problem } from './problem'

export function Header(): ReactElement {
  const { loggedIn, startLogin, logout, pending, error } = useAuth()
  const count = useCart((cart) => cart.count)
  return (
    <header>
      <Link href="/" className="brand">
        {SITE.name}
      </Link>
      <nav aria-label="Account and cart">
        {loggedIn && <Link href="/account">Account</Link>}
        <button
          type="button"
          className="plain"
          disabled={pending}
          onClick={() =>
            loggedIn
              ? logout(location.origin)
              : startLogin({ returnTo: location.pathname + location.search })
          }
        >
          {loggedIn ? 'Log out' : 'Log in'}
        </button>
        <Link href="/cart">Cart {count > 0 && <span className="badge">{count}</span>}</Link>
      </nav>
      <Problem error={error} />
    </header>
  )
}
