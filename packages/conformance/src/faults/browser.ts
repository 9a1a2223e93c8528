import { memoryStorage } from '@handcart/core'

/** A browser's storage and locks. A closed tab gives up its locks and can use neither. */
export function createBrowser() {
  const items = memoryStorage()
  const locks = {}

  function openTab() {
    const tab = { closed: false }
    const closing = new Promise((resolve) => {
      tab.close = () => resolve(Object.assign(tab, { closed: true }))
    })
    function whileOpen(access) {
      if (tab.closed) throw new Error('The tab is closed')
      return access()
    }
    tab.storage = {
      getItem: (key) => whileOpen(() => items.getItem(key)),
      setItem: (key, value) => whileOpen(() => items.setItem(key, value)),
      removeItem: (key) => whileOpen(() => items.removeItem(key)),
      withLock(name, work) {
        locks[name] = Promise.resolve(locks[name]).then(() => Promise.race([work(), closing]))
        return locks[name]
      },
    }
    return tab
  }
  return { items, openTab, spellsOffline: 0 }
}
