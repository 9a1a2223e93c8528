'use client'

import { describeError } from '@handcart/core/storefront'
import { useCart } from '@handcart/react'
import type { ReactElement } from 'react'

/** On every page, because an edit can fail after the shopper has moved on. */
export function CartNotices(): ReactElement {
  const { notices, unsaved, clearError } = useCart()
  const sentences = [...new Set(notices.map((notice) => describeError(notice).text))]
  return (
    <aside className="notices" aria-label="Cart notices">
      {unsaved && <p role="status">Your cart has changes that are not saved yet.</p>}
      {sentences.length > 0 && (
        <div>
          <p role="alert">{sentences.join(' ')}</p>
          <button type="button" className="link" onClick={clearError}>
            Dismiss
          </button>
        </div>
      )}
    </aside>
  )
}
