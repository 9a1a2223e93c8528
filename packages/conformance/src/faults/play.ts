import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'
import { expectTruthfulState } from './invariants'
import { STEPS } from './steps'
import { wait } from './weather'

const OUTSIDE_PAGE = ['reload', 'offline']

/** Runs the fake clock until `work` is done and no timer is left. */
export async function runClock(work) {
  let done = false
  const outcome = work.finally(() => {
    done = true
  })
  outcome.catch(() => {})
  for (let idle = 0, turns = 0; idle < 100 && turns < 3000; idle++, turns++) {
    await setImmediate()
    if (vi.getTimerCount()) idle = 0
    else if (done) return outcome
    vi.advanceTimersToNextTimer()
  }
  throw new Error('A call never settled')
}

/**
 * A call whose page was reloaded tells nothing. It ends when the next page has nothing pending, and
 * only a notice there can excuse an edit that has not arrived.
 */
async function outlive(step) {
  const { world, shopper, store } = step
  const state = () => shopper.windows.find(({ name }) => name === store.name).cart.getState()
  for (let ms = 100; ms < 4_000_000 && (state().pending || state().status !== 'ready'); ms *= 1.5) {
    await wait(ms)
    // A page that has stopped trying to read its session waits for the shopper to come back.
    if (ms > 100_000 && state().status === 'error') shopper.browser.fire('focus')
  }
  const named = [...shopper.notices.values()].some((at) => at > step.startedAt)
  return { ...step, reloaded: true, named, endedAt: world.now() }
}

/** Gives how the step ended, or nothing if it had nothing to act on. */
async function take(step) {
  const { name, store, world } = step
  const call = STEPS[name](step)
  if (!call) return undefined
  const dies = store.tab && !OUTSIDE_PAGE.includes(name)
  const outcome = call.then(
    () => undefined,
    (error) => error,
  )
  const error = await (dies ? Promise.race([outcome, store.tab.closing]) : outcome)
  store.respond?.()
  return dies && store.tab.closed ? outlive(step) : { ...step, error, endedAt: world.now() }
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
    const step = { ...choice, world, shopper, store, product, listenTo, startedAt: world.now() }
    running.push(store && take(step))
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
    function look({ notices }) {
      if (store.tab.closed) return
      for (const notice of notices) {
        if (!shopper.notices.has(notice)) shopper.notices.set(notice, world.now())
      }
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
