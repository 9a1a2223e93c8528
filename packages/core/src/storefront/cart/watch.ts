import type { Cart } from './api'
import type { Engine } from './engine'
import { onPageEvents, openTabChannel } from './page'
import type { Enqueue } from './queue'
import type { ReadCart } from './read-cart'

/** The shopper may have paid, or edited the cart elsewhere, before any of these. */
const RETURN_EVENTS = ['focus', 'pageshow', 'visibilitychange', 'online']
/** A doubted cart is read again after a second, then after two, and so on up to this. */
const LAST_RECOVERY_MS = 64_000

interface TabMessage {
  sessionId?: string
  cart: Cart
}

/** What keeps the cart up to date while the store has subscribers. */
export interface Watcher {
  /** Call it at each change of the machine. */
  onChange(): void
  tellTabs(cart: Cart): void
  read(): void
  stop(): void
}

function openChannel({ client }: Engine): BroadcastChannel | undefined {
  return openTabChannel(`handcart.cart:${client.storeKey}`)
}

/** Shows the cart to other tabs. Without a channel of the store's own, it opens one for this. */
export function tellTabs(engine: Engine, cart: Cart, own?: BroadcastChannel): void {
  const channel = own ?? openChannel(engine)
  channel?.postMessage({ sessionId: engine.machine.session?.id, cart } satisfies TabMessage)
  if (!own) channel?.close()
}

/** Reads the cart, and where that shows counted stock, has Cart V2 count it again. */
export async function readWithStock(engine: Engine, readCart: ReadCart): Promise<void> {
  const holdUp = await readCart()
  const { isV1 } = (await engine.loadApi())(engine.client)
  const counted = engine.machine.cart?.lines.some((line) => line.availableQuantity !== undefined)
  // The cart has been read, and checkout checks the stock in any case.
  if (counted && !isV1 && !holdUp) await readCart('recheck').catch(() => {})
}

export function watchCart(engine: Engine, enqueue: Enqueue, readCart: ReadCart): Watcher {
  const { session } = engine
  let recoveryMs = 1000
  let recovery: ReturnType<typeof setTimeout> | undefined

  function inBackground(task: () => Promise<unknown>): () => void {
    return () => void enqueue({ task, label: 'read' }).catch(() => {})
  }
  const isCurrent = (): boolean => engine.machine.trust === 'current'
  const read = inBackground(() => readCart())
  const readOnReturn = inBackground(() => readWithStock(engine, readCart))
  const readUnlessCurrent = inBackground(async () => isCurrent() || readWithStock(engine, readCart))

  function catchUp(): void {
    engine.followSession()
    if (!isCurrent()) readUnlessCurrent()
  }
  const stopFollowingSession = session?.subscribe(() => session.getSnapshot().error || catchUp())
  const stopWatchingPage = onPageEvents(RETURN_EVENTS, () => {
    if (document.visibilityState !== 'hidden') readOnReturn()
  })
  const channel = openChannel(engine)
  channel?.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => {
    const { jobs, session: own } = engine.machine
    // Shown at once, and then read, as the messages of two tabs can cross.
    if (data.sessionId === own?.id && !jobs.some((job) => job.edit)) {
      engine.dispatch({ type: 'answered', cart: data.cart, trust: 'stale' })
    }
    read()
  })
  catchUp()

  return {
    onChange() {
      const { trust, jobs } = engine.machine
      if (trust !== 'doubted') recoveryMs = 1000
      else if (!jobs.length && !recovery && recoveryMs <= LAST_RECOVERY_MS) {
        recovery = setTimeout(() => {
          recovery = undefined
          recoveryMs *= 2
          catchUp()
        }, recoveryMs)
      }
    },
    tellTabs: (cart) => tellTabs(engine, cart, channel),
    read,
    stop() {
      clearTimeout(recovery)
      stopFollowingSession?.()
      stopWatchingPage()
      channel?.close()
    },
  }
}
