import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import { productReads } from '@handcart/core/stores'
import { createSandbox } from '@handcart/sandbox'
import { vi } from 'vitest'

export const FAULTS = ['answer lost', 'never arrived', '429', '503', '503 after the write']

const isWrite = (url, { method }) => method !== 'GET' && !/query|search/.test(url)
const failure = (status) => Response.json({ message: 'Injected', details: {} }, { status })

/** Skips the manager's pauses, but only while no request is under way, so that none times out. */
async function withoutWaiting(work, isIdle) {
  let ended = false
  Promise.allSettled([work]).then(() => {
    ended = true
  })
  while (!ended) {
    await new Promise(setImmediate)
    if (isIdle()) vi.advanceTimersToNextTimer()
  }
  return work
}

/** An empty store, on which each run is a new process that remembers nothing. */
export async function createWorld(catalog) {
  const sandbox = await createSandbox({
    catalog,
    productCount: 0,
    platformizedListsHidden: false,
    quirks: false,
  })
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })

  /**
   * @param faults - What happens to each request in turn. After the list, all is well.
   * @param stop - The process ends at this write, before or after it takes effect.
   */
  async function run(work, { faults = [], stop = undefined } = {}) {
    const left = [...faults]
    const killed = new AbortController()
    const underWay = new Set()
    let writes = 0

    async function answer(url, init) {
      killed.signal.throwIfAborted()
      const send = () => sandbox.fetch(url, { ...init, signal: undefined })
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
    return { result: outcome.value, error: outcome.reason, writes }
  }

  const client = createClient({ auth, fetch: sandbox.fetch })

  /** What shoppers can buy, read without the manager. */
  async function offers(except = new Set()) {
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
          [variant.priceData.discountedPrice, variant.visible, stock],
        ]),
      ),
    }))
  }

  /** The catalog, without what the platform makes up: slugs, media ids and the main category. */
  async function catalogNow() {
    const all = []
    for await (const {
      slug,
      mainCategory,
      images,
      categories,
      variants,
      ...draft
    } of createCatalogManager(client).export()) {
      all.push({
        ...draft,
        images: images.map((url) => url.replace(/.*\/[0-9a-f]{32}~mv2.*/, 'imported')),
        categories: categories.toSorted(),
        variants: variants && Object.fromEntries(variants.map((each) => [each.choices.Size, each])),
      })
    }
    return all.sort((a, b) => (a.handle < b.handle ? -1 : 1))
  }

  return { sandbox, run, offers, catalogNow }
}
