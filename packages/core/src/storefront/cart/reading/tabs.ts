import { inBrowser } from '../../../auth/environment'
import type { Engine } from '../state/engine'
import type { Cart } from '../wire/cart'

interface TabMessage {
  sessionId?: string
  cart: Cart
}

export interface Tabs {
  /** Broadcasts this store's cart to the site's other tabs. */
  tell(): void
  /** Shows the carts that other tabs broadcast, then calls `read`, as messages can cross. */
  follow(read: () => void): () => void
}

export function connectTabs(engine: Engine): Tabs {
  let listening: BroadcastChannel | undefined

  function open(): BroadcastChannel | undefined {
    // Servers have BroadcastChannel too, but there it would connect different shoppers.
    if (!inBrowser() || !globalThis.BroadcastChannel) return undefined
    const channel = new BroadcastChannel(`handcart.cart:${engine.client.storeKey}`)
    // Under a DOM emulator, Node's channel would keep the process alive.
    ;(channel as { unref?(): void }).unref?.()
    return channel
  }

  return {
    tell() {
      const { session, cart } = engine.machine
      // Post on the listening channel, because a channel does not receive its own messages.
      const channel = listening ?? open()
      // A picture from an item's preview can be a Vue or Svelte proxy, which cannot be posted.
      channel?.postMessage({ sessionId: session?.id, cart: JSON.parse(JSON.stringify(cart)) })
      if (!listening) channel?.close()
    },
    follow(read) {
      listening = open()
      listening?.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => {
        const { session, jobs, cart } = engine.machine
        // Before its first read, a store has yet to load the edits that are waiting.
        if (cart && data.sessionId === session?.id && !jobs.some((job) => job.edit)) {
          engine.dispatch({ type: 'answered', cart: data.cart, trust: 'stale' })
        }
        read()
      })
      return () => {
        listening?.close()
        listening = undefined
      }
    },
  }
}
