import { inBrowser } from '../../../auth/environment'

/** Listens to the window, where there is one. Returns a function that stops it. */
export function onPageEvents(events: string[], listener: () => void): () => void {
  const page = inBrowser() ? globalThis.window : undefined
  for (const event of events) page?.addEventListener(event, listener)
  return () => {
    for (const event of events) page?.removeEventListener(event, listener)
  }
}
