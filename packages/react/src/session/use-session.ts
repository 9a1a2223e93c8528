import type { SessionSnapshot } from '@handcart/core'
import { useSyncExternalStore } from 'react'
import { useSettings } from '../context'
import { requireSession } from '../queries/shared'

const UNREAD: SessionSnapshot = { ready: false, role: 'none', loggedIn: false }

/** True once reading the session has succeeded or failed. */
export function isSettled(session: SessionSnapshot): boolean {
  return session.ready || !!session.error
}

export function useSession(): SessionSnapshot {
  const { client, initialSession = UNREAD } = useSettings()
  const { subscribe, getSnapshot } = requireSession(client)
  const session = useSyncExternalStore(subscribe, getSnapshot, () => UNREAD)
  return isSettled(session) ? session : initialSession
}
