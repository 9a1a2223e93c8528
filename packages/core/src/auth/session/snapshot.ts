import type { HandcartError } from '../../errors/error'
import { inBrowser } from '../environment'
import type { SessionAuth, SessionSnapshot, TokenRole } from '../types'

export type SessionView = Omit<SessionAuth, 'clear'>

/** Reads the session through one client, and publishes what it finds. */
type Read = () => Promise<unknown>

/** Holds the session snapshot that UIs subscribe to, for all clients that share the session. */
export interface SessionPublisher {
  publish(role?: TokenRole, id?: string): void
  /** Reads the session again, if anyone is subscribed. */
  refresh(): void
  viewFor(read: Read): SessionView
}

export function createSessionPublisher(): SessionPublisher {
  let snapshot: SessionSnapshot = { ready: false, role: 'none', loggedIn: false }
  const subscribers = new Set<{ listener: () => void; read: Read }>()

  function show(next: SessionSnapshot): void {
    snapshot = next
    // Call listeners in microtasks, so that one that throws cannot fail a login.
    for (const each of subscribers) queueMicrotask(() => subscribers.has(each) && each.listener())
  }
  function refresh(): void {
    const [first] = subscribers
    first?.read().catch((error: HandcartError) => show({ ...snapshot, error }))
  }
  function watchTabs(method: 'addEventListener' | 'removeEventListener'): void {
    if (!inBrowser()) return
    // Custom storages fire no storage event, so also reread when the shopper returns to the tab.
    for (const event of ['storage', 'focus', 'pageshow', 'visibilitychange']) {
      window[method](event, refresh)
    }
  }

  return {
    refresh,
    publish(role = 'none', id) {
      if (!snapshot.ready || snapshot.error || snapshot.role !== role || snapshot.id !== id) {
        show({ ready: true, role, loggedIn: role === 'member', id })
      }
    },
    viewFor: (read) => ({
      getSnapshot: () => snapshot,
      async getSession() {
        await read()
        return { role: snapshot.role, loggedIn: snapshot.loggedIn }
      },
      subscribe(listener) {
        const subscriber = { listener, read }
        if (subscribers.add(subscriber).size === 1) {
          watchTabs('addEventListener')
          refresh()
        }
        return () => {
          subscribers.delete(subscriber)
          if (!subscribers.size) watchTabs('removeEventListener')
        }
      },
    }),
  }
}
