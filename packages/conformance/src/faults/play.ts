import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'
import { expectTruthfulState } from './invariants'
import { STEPS } from './steps'
import { wait } from './world'

/** Runs the fake clock until `work` is done and no timer is left. */
export async function runClock(work) {
  let done = false
  const outcome = work.finally(() => {
    done = true
  })
  outcome.catch(() => {})
  for (let idle = 0; idle < 100; idle++) {
    await setImmediate()
    if (vi.getTimerCount()) idle = 0
    else if (done) return outcome
    vi.advanceTimersToNextTimer()
  }
  throw new Error('A call never settled')
}

/** Starts each step without waiting for the one before, and gives how each ended. */
export async function play(world, listenTo) {
  const running = []
  for (const choice of [...world.plan.opening, ...world.plan.steps]) {
    const shopper = world.shoppers[choice.who]
    const place = choice.name.startsWith('log') ? 'window' : choice.place
    const store =
      place === 'server request'
        ? shopper.openRequest()
        : listenTo(shopper, place === 'window' ? 0 : 1)
    const product = shopper.products[choice.pick]
    const step = { ...choice, world, shopper, store, product, startedAt: world.now() }
    const end = (error) => ({ ...step, error, endedAt: world.now() })
    running.push(store && STEPS[step.name](step)?.then(() => end(), end))
    if (step.pause) await wait(step.pause)
  }
  const ended = (await Promise.all(running)).filter(Boolean)
  world.calm()
  return ended
}

/** Watches each window from its first step on, and notes what it should never have shown. */
export function createWatcher(world) {
  const stops = new Map()
  const problems = []
  function listenTo(shopper, index) {
    const store = shopper.windows[index]
    function look() {
      try {
        expectTruthfulState(world, shopper, store)
      } catch (problem) {
        problems.push(problem)
      }
    }
    if (!stops.has(store)) stops.set(store, store.cart.subscribe(look))
    return store
  }
  return { listenTo, problems, stops }
}
