import { type ReactElement, useSyncExternalStore } from 'react'

function watchConnection(listener: () => void): () => void {
  const watching = new AbortController()
  for (const event of ['online', 'offline']) {
    addEventListener(event, listener, { signal: watching.signal })
  }
  return () => watching.abort()
}

export function OfflineNotice(): ReactElement {
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine)
  return (
    <div role="status">
      {!online && <p className="banner offline">You are offline. Your cart will be waiting.</p>}
    </div>
  )
}
