import { inBrowser } from '../../auth/environment'

/** Listens to the window, where there is one. Returns a function that stops it. */
export function onPageEvents(events: string[], listener: () => void): () => void {
  const page = inBrowser() ? globalThis.window : undefined
  for (const event of events) page?.addEventListener(event, listener)
  return () => {
    for (const event of events) page?.removeEventListener(event, listener)
  }
}

/** A channel to the site's other tabs. Servers have such channels too, but between shoppers. */
export function openTabChannel(name: string): BroadcastChannel | undefined {
  if (!inBrowser() || !globalThis.BroadcastChannel) return undefined
  const channel = new BroadcastChannel(name)
  // Under a DOM emulator, Node's channel would keep the process alive.
  ;(channel as { unref?(): void }).unref?.()
  return channel
}
