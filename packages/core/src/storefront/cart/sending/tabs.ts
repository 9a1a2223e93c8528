import { inBrowser } from '../../../auth/environment'
import type { Cart } from '../api'
import type { Engine } from '../engine'

interface TabMessage {
  sessionId?: string
  cart: Cart
}

export interface Tabs {
  /** Shows this store's cart in the site's other tabs. */
  tell(): void
  /** Shows theirs here, and then calls `read`, as the messages of two tabs can cross. */
  follow(read: () => void): () => void
}

export function connectTabs(engine: Engine): Tabs {
  let listening: BroadcastChannel | undefined

  function open(): BroadcastChannel | undefined {
    // Servers have such channels too, but between shoppers.
    if (!inBrowser() || !globalThis.BroadcastChannel) return undefined
    const channel = new BroadcastChannel(`handcart.cart:${engine.client.storeKey}`)
    // Under a DOM emulator, Node's channel would keep the process alive.
    ;(channel as { unref?(): void }).unref?.()
    return channel
  }

  return {
    tell() {
      const { session, cart } = engine.machine
      // A channel does not hear its own messages.
      const channel = listening ?? open()
      channel?.postMessage({ sessionId: session?.id, cart })
      if (!listening) channel?.close()
    },
    follow(read) {
      listening = open()
      listening?.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => {
        const { session, jobs } = engine.machine
        if (data.sessionId === session?.id && !jobs.some((job) => job.edit)) {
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
