// Preloaded into the shop's server, so that no test waits for it in real time. A timer of a second
// or more runs only when the test sends the number of milliseconds to skip.
import { setImmediate } from 'node:timers/promises'

const real = { setTimeout, clearTimeout, date: Date.now, now: performance.now.bind(performance) }
const held = new Map()
let skipped = 0

Date.now = () => real.date() + skipped
performance.now = () => real.now() + skipped

globalThis.setTimeout = (callback, ms, ...values) => {
  if (!(ms >= 1000)) return real.setTimeout(callback, ms, ...values)
  const timer = real.setTimeout(() => {}, 2 ** 31 - 1)
  held.set(timer, { due: skipped + ms, run: () => callback(...values) })
  return timer
}
globalThis.clearTimeout = (timer) => {
  held.delete(timer)
  real.clearTimeout(timer)
}

process.on('message', async (ms) => {
  const end = skipped + ms
  for (;;) {
    const [timer, next] = [...held].sort(([, a], [, b]) => a.due - b.due)[0] ?? []
    if (!next || next.due > end) break
    skipped = next.due
    clearTimeout(timer)
    next.run()
    await setImmediate()
  }
  skipped = end
  process.send('skipped')
})
