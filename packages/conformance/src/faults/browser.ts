import { memoryStorage } from '@handcart/core'
import { loadCore } from './page-code'
import { createLocks } from './web-locks'

export const SHOP = 'https://shop.example/'

function createJar() {
  const cookies = new Map()
  return {
    header: (forScript = false) =>
      [...cookies.values()]
        .filter((line) => !(forScript && line.includes('; HttpOnly')))
        .map((line) => line.split(';')[0])
        .join('; '),
    set(line) {
      const [name] = line.split('=')
      if (line.includes('Max-Age=0')) cookies.delete(name)
      else cookies.set(name, line)
    },
  }
}

/** What a browser's tabs share: cookies, `localStorage`, locks, channels and a network. */
export function createBrowser() {
  const items = memoryStorage()
  const jar = createJar()
  const locks = createLocks()
  const tabs = new Set()
  const channels = new Set()
  let spellsOffline = 0

  function fire(event, except) {
    for (const tab of tabs) if (tab !== except) tab.later(() => tab.fire(event))
  }

  /** A closed tab's timers and requests never end, so its code stops where it is. */
  function openTab() {
    const window = new EventTarget()
    const tab = {
      closed: false,
      fire: (event) => window.dispatchEvent(new Event(event)),
      later: (work, ms = 1) => setTimeout(() => tab.closed || work(), ms),
    }
    tab.closing = new Promise((resolve) => {
      tab.close = () => {
        tab.fire('pagehide')
        tab.closed = true
        tabs.delete(tab)
        // What that event has set off runs to its end first.
        setTimeout(() => locks.releaseAll(tab), 1)
        resolve()
      }
    })
    tabs.add(tab)

    const announced =
      (write) =>
      (...args) => {
        write(...args)
        fire('storage', tab)
      }
    class BroadcastChannel extends EventTarget {
      constructor(name) {
        super()
        channels.add(Object.assign(this, { name, tab }))
        this.addEventListener('message', (event) => this.onmessage?.(event))
      }
      postMessage(data) {
        const event = () => Object.assign(new Event('message'), { data: structuredClone(data) })
        for (const other of channels) {
          if (other === this || other.name !== this.name) continue
          other.tab.later(() => other.dispatchEvent(event()))
        }
      }
      close() {
        channels.delete(this)
      }
    }

    tab.core = loadCore({
      window,
      document: {
        visibilityState: 'visible',
        get cookie() {
          return jar.header(true)
        },
        set cookie(line) {
          jar.set(line)
        },
      },
      location: new URL(SHOP),
      navigator: {
        get onLine() {
          return !spellsOffline
        },
        locks: {
          request: (name, ...rest) => locks.request(tab, name, rest.at(-2) ?? {}, rest.at(-1)),
        },
      },
      localStorage: {
        getItem: items.getItem,
        setItem: announced(items.setItem),
        removeItem: announced(items.removeItem),
      },
      BroadcastChannel,
      performance: { now: () => performance.now(), timeOrigin: Date.now() },
      setTimeout: tab.later,
    })
    return tab
  }

  return {
    jar,
    openTab,
    fire,
    isOffline: () => spellsOffline > 0,
    async offlineUntil(end) {
      spellsOffline++
      await end
      if (--spellsOffline === 0) fire('online')
    },
  }
}
