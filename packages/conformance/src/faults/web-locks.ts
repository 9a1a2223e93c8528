/** A browser's Web Locks. A closed tab gives up those that it holds or waits for. */
export function createLocks() {
  /** For each name, the holder and then those who wait. */
  const queues = new Map()

  function change(name, edit) {
    const [holder] = queues.get(name) ?? []
    queues.set(name, edit(queues.get(name) ?? []))
    const [next] = queues.get(name)
    if (next !== holder) next?.grant()
  }

  return {
    request: (tab, name, { steal }, work) =>
      new Promise((resolve, reject) => {
        const release = () => change(name, (queue) => queue.filter((each) => each !== claim))
        const grant = () => Promise.resolve().then(work).then(resolve, reject).finally(release)
        const claim = { tab, grant, reject }
        if (tab.closed) return
        change(name, (queue) => {
          if (!steal) return [...queue, claim]
          queue[0]?.reject(new DOMException('The lock was stolen', 'AbortError'))
          return [claim, ...queue.slice(1)]
        })
      }),
    releaseAll(tab) {
      for (const name of queues.keys())
        change(name, (all) => all.filter((each) => each.tab !== tab))
    },
  }
}
