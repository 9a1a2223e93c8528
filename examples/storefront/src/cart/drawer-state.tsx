import { type ReactElement, useEffect } from 'react'
import { navigate, useHistoryState } from 'wouter/use-browser-location'

// The open drawer is an entry in the history, so that Back closes it and stays on the page.
const OPEN = 'cart'

export function useDrawerOpen(): boolean {
  return useHistoryState() === OPEN
}

export function openDrawer(): void {
  if (history.state !== OPEN) navigate(location.href, { state: OPEN })
}

export function closeDrawer(): void {
  if (history.state === OPEN) history.back()
}

/** The hosted checkout's link back to the cart leads here. */
export function CartRoute(): ReactElement | null {
  useEffect(() => {
    if (location.pathname !== '/') navigate('/', { replace: true })
    openDrawer()
  }, [])
  return null
}
