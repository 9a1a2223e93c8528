import { apiKeyStrategy, createClient, isHandcartError } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import { productReads } from '@handcart/core/stores'
import { createSandbox } from '@handcart/sandbox'
import fc from 'fast-check'
import { afterEach, beforeEach, vi } from 'vitest'

const FAULTS = ['answer lost', 'never arrived', '429', '503', '503 after the write']

export const faults = fc.array(
  fc.oneof({ weight: 4, arbitrary: fc.constant('none') }, fc.constantFrom(...FAULTS)),
  { maxLength: 40, size: 'max' },
)
export const stop = fc.option(fc.record({ at: fc.nat(9), arrives: fc.boolean() }), {
  nil: undefined,
})

/** The settings of a seeded test that `FAULT_RUNS` and `FAULT_SEED` can lengthen. */
export function seeded(runs) {
  const numRuns = Number(process.env.FAULT_RUNS ?? runs)
  return { seed: Number(process.env.FAULT_SEED ?? 1), numRuns, endOnFailure: true }
}

export function onFakeClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }))
  afterEach(() => void vi.useRealTimers())
}

const isWrite = (url, { method }) => method !== 'GET' && !/query|search/.test(url)
const failure = (status) => Response.json({ message: 'Injected', details: {} }, { status })

/** Skips the manager's pauses, but only while no request is under way, so that none times out. */
async function withoutWaiting(work, isIdle) {
  let ended = false
  Promise.allSettled([work]).then(() => {
    ended = true
  })
  while (true) {
    await new Promise(setImmediate)
    if (ended) return work
    if (isIdle()) vi.advanceTimersToNextTimer()
  }
}

/** A store that lags and rewrites as live ones do, on which each run is a new process that remembers nothing. */
export async function createWorld(catalog, options = { productCount: 0 }) {
  const sandbox = await createSandbox({ catalog, platformizedListsHidden: false, ...options })
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
  const underWay = new Set()

  /**
   * @param faults - What happens to each request in turn. After the list, all is well.
   * @param stop - The process ends at this write, before or after it takes effect.
   * @param around - Gets each request that reaches the store, as a function that sends it.
   */
  async function run(work, { faults = [], stop = undefined, around = (send) => send() } = {}) {
    const left = [...faults]
    const killed = new AbortController()
    let writes = 0

    async function answer(url, init) {
      killed.signal.throwIfAborted()
      const send = () => around(() => sandbox.fetch(url, { ...init, signal: undefined }))
      if (isWrite(url, init) && writes++ === stop?.at) {
        if (stop.arrives) await send()
        killed.abort('stopped')
        throw new TypeError('stopped')
      }
      const fault = left.shift()
      if (fault === '429' || fault === '503') return failure(Number(fault))
      if (fault === 'never arrived') throw new TypeError('fetch failed')
      const response = await send()
      if (fault === 'answer lost') throw new TypeError('fetch failed')
      return fault === '503 after the write' ? failure(503) : response
    }
    function fetch(url, init) {
      const request = answer(url, init)
      underWay.add(request)
      return request.finally(() => underWay.delete(request))
    }

    const manager = createCatalogManager(createClient({ auth, fetch }))
    const [outcome] = await Promise.allSettled([
      withoutWaiting(work(manager, { signal: killed.signal }), () => !underWay.size),
    ])
    await Promise.allSettled(underWay)
    const error = outcome.reason
    if (error && error !== 'stopped' && !isHandcartError(error)) throw error
    return { result: outcome.value, error, writes }
  }

  /** Runs undisturbed, on reads that have caught up. */
  async function finish(work) {
    catchUp()
    const { error, ...outcome } = await run(work)
    if (error) throw error
    return outcome
  }

  const catchUp = () => vi.advanceTimersByTime(60_000)
  const client = createClient({ auth, fetch: sandbox.fetch })

  /** What shoppers can buy, read without the manager. V3 may stock a product in a second request. */
  async function offers(except = new Set()) {
    catchUp()
    const shown = sandbox.catalog.products().filter(({ id, visible }) => visible && !except.has(id))
    const products = await Promise.all(
      shown.map(({ id }) => client.use(productReads).getProduct(id)),
    )
    return products.map(({ name, media, variants }) => ({
      name,
      pictures: media.items.length,
      variants: Object.fromEntries(
        variants.map(({ choices, variant, stock }) => [
          choices.Size,
          [variant.priceData.discountedPrice, variant.visible, catalog === 'v1' && stock],
        ]),
      ),
    }))
  }

  /** The catalog, without what Wix makes up: slugs, media ids and the main category. */
  async function catalogNow() {
    catchUp()
    const all = []
    for await (const {
      slug,
      mainCategory,
      images,
      categories,
      variants,
      ...draft
    } of createCatalogManager(client).export({ notCopied: false })) {
      all.push({
        ...draft,
        images: images.map((url) => url.replace(/.*\/[0-9a-f]{32}~mv2.*/, 'imported')),
        categories: categories.toSorted(),
        variants: variants && Object.fromEntries(variants.map((each) => [each.choices.Size, each])),
      })
    }
    return all.sort((a, b) => (a.handle < b.handle ? -1 : 1))
  }

  return { sandbox, client, run, finish, catchUp, offers, catalogNow }
}
