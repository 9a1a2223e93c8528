import { memoryStorage } from '../src/index'
import { createCartStore } from '../src/storefront/index'

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

/**
 * A browser on a shop, whose tabs share a storage and its locks. A closed tab gives up its locks and
 * does nothing more, though a request that it has sent travels on.
 */
export function openBrowser(shop) {
  const items = memoryStorage()
  const locks = {}
  const network = { online: true, latency: 0 }

  function openTab({ fetch: send = shop.sandbox.fetch, ...options } = {}) {
    const life = { open: true }
    const closed = new Promise((resolve) => Object.assign(life, { end: resolve }))
    function whileOpen(value) {
      if (!life.open) throw new Error('The tab is closed')
      return value()
    }
    const storage = {
      getItem: (key) => whileOpen(() => items.getItem(key)),
      setItem: (key, value) => whileOpen(() => items.setItem(key, value)),
      removeItem: (key) => whileOpen(() => items.removeItem(key)),
      withLock(name, work) {
        locks[name] = Promise.resolve(locks[name]).then(() => Promise.race([work(), closed]))
        return locks[name]
      },
    }
    async function fetch(url, init) {
      if (!network.online || !life.open) throw new TypeError('fetch failed')
      if (network.latency) await wait(network.latency / 2)
      const response = await send(url, init)
      if (network.latency) await wait(network.latency / 2)
      return whileOpen(() => response)
    }
    const client = shop.shopper({ storage }, { fetch })
    const cart = createCartStore(client, options)
    cart.subscribe(() => {})
    function close() {
      life.open = false
      life.end()
      cart.dispose()
    }
    return { client, cart, close }
  }

  const key = `handcart.${shop.clientId}.cart`
  return { items, key, locks, network, openTab }
}

/** A `fetch` whose next `times` requests to `part` fail at once, and reach Wix after `ms`. */
export function landingLate(fetch, part, ms, times = 1) {
  let left = times
  return async (url, init) => {
    if (!`${init.method} ${url}`.includes(part) || left-- <= 0) return fetch(url, init)
    setTimeout(() => fetch(url, { ...init, signal: undefined }), ms)
    throw new TypeError('fetch failed')
  }
}
