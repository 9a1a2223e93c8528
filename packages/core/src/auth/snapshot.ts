import type { HandcartError } from '../http/error'
import { inBrowser } from './environment'
import type { SessionAuth, SessionSnapshot, TokenRole } from './types'

export interface SessionPublisher
  extends Pick<SessionAuth, 'getSnapshot' | 'subscribe' | 'getSession'> {
  publish(role?: TokenRole, id?: string): void
}

/** Holds what UIs see of a session. `read` reads the session, and publishes what it finds. */
export function createSessionPublisher(read: () => Promise<unknown>): SessionPublisher {
  let snapshot: SessionSnapshot = { ready: false, role: 'none', loggedIn: false }
  const listeners = new Set<() => void>()

  function show(next: SessionSnapshot): void {
    snapshot = next
    // Apart from the caller, so that a listener that throws cannot fail a login.
    for (const listener of listeners) queueMicrotask(() => listeners.has(listener) && listener())
  }
  function look(): void {
    read().catch((error: HandcartError) => show({ ...snapshot, error }))
  }
  function watchTabs(method: 'addEventListener' | 'removeEventListener'): void {
    // Cookies and custom stores send no storage event, so they are read again on focus.
    if (inBrowser())
      for (const event of ['storage', 'focus', 'pageshow']) window[method](event, look)
  }

  return {
    publish(role = 'none', id) {
      if (!snapshot.ready || snapshot.error || snapshot.role !== role || snapshot.id !== id) {
        show({ ready: true, role, loggedIn: role === 'member', id })
      }
    },
    getSnapshot: () => snapshot,
    async getSession() {
      await read()
      return { role: snapshot.role, loggedIn: snapshot.loggedIn }
    },
    subscribe(listener) {
      const own = (): void => listener()
      if (!listeners.size) {
        watchTabs('addEventListener')
        look()
      }
      listeners.add(own)
      return () => {
        listeners.delete(own)
        if (!listeners.size) watchTabs('removeEventListener')
      }
    },
  }
}
