import { type ReactElement, useEffect } from 'react'
import { navigate, useHistoryState } from 'wouter/use-browser-location'
import { type HistoryState, historyState } from '../layout/history-state'

/** The open drawer is an entry in the history, so that Back closes it and stays on the page. */
export function useDrawerOpen(): boolean {
  return !!useHistoryState<HistoryState | null>()?.drawerOpen
}

export function openDrawer(): void {
  const state = historyState()
  if (!state.drawerOpen) navigate(location.href, { state: { ...state, drawerOpen: true } })
}

export function closeDrawer(): void {
  if (historyState().drawerOpen) history.back()
}

/** The hosted checkout's link back to the cart leads here. */
export function CartRoute(): ReactElement | null {
  useEffect(() => {
    if (location.pathname !== '/') navigate('/', { replace: true })
    openDrawer()
  }, [])
  return null
}
