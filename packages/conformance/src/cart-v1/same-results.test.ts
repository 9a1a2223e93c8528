import { AsyncLocalStorage } from 'node:async_hooks'
import { createRequire } from 'node:module'
import { currentCart, currentCartOnV2, keepCartV1 } from '@handcart/core/ecom'
import { build } from 'esbuild'
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'
import { cartScenarios } from './cart-scenarios'
import { checkoutScenarios } from './checkout-scenarios'
import { expectSameResults, play } from './play'
import { officialCalls, releases } from './releases'

type Browser = Awaited<ReturnType<typeof launchBrowser>>

const scenarios = Object.entries({ ...cartScenarios, ...checkoutScenarios })
const here = (path) => new URL(path, import.meta.url).pathname

/** The scenarios are written in the wire's names. */
const inOfficialNames = (args) =>
  JSON.parse(
    JSON.stringify(args)
      .replaceAll('"id":', '"_id":')
      .replaceAll('"addressLine":', '"addressLine1":'),
  )

/** The official SDK in this process, over the global `fetch` that `wrap` makes of the sandbox's. */
const inNode =
  (release, wrap) =>
  ({ sandbox, headers }) => {
    vi.stubGlobal('fetch', sandbox.fetch)
    wrap?.()
    const call = officialCalls(releases[release], headers)
    return (module, method, args) => call(module, method, inOfficialNames(args))
  }

function theOneLine() {
  globalThis.fetch = keepCartV1(globalThis.fetch)
}

const resultsOnV1 = new Map()
async function expectAsOnV1(release, name, scenario, connect) {
  const key = `${release} ${name}`
  if (!resultsOnV1.has(key)) {
    resultsOnV1.set(key, await play(scenario, { cartV1: true }, inNode(release)))
  }
  expectSameResults(
    scenario,
    await play(scenario, { cartV1: false }, connect),
    resultsOnV1.get(key),
  )
}

afterEach(() => vi.unstubAllGlobals())

describe('currentCartOnV2 gives what currentCart gives', () => {
  const through =
    (module) =>
    ({ client }) =>
    (_, method, args) =>
      client.use(module)[method](...args)

  it.each(Object.entries(cartScenarios))('%s', async (_, scenario) => {
    const onV1 = await play(scenario, { cartV1: true }, through(currentCart))
    expectSameResults(
      scenario,
      await play(scenario, { cartV1: false }, through(currentCartOnV2)),
      onV1,
    )
  })
})

describe.each(Object.keys(releases))(
  'keepCartV1 gives the %s official SDK its V1 results',
  (release) => {
    it.each(scenarios)('%s', (name, scenario) =>
      expectAsOnV1(release, name, scenario, inNode(release, theOneLine)),
    )

    it('which fail without it', async () => {
      const [added] = await play(cartScenarios.plugins, { cartV1: false }, inNode(release))
      expect(added.failed).toBe(true)
    })
  },
)

describe("beside Next's patched fetch", () => {
  const nextPath = 'next/dist/server/lib/patch-fetch'
  const require = createRequire(here('../../../../examples/next-storefront/package.json'))

  /** Patches `fetch` as Next does for a route with this `fetchCache` setting. */
  function patchAsNext(fetchCache) {
    vi.stubGlobal('AsyncLocalStorage', AsyncLocalStorage)
    const entries = new Map()
    const incrementalCache = {
      generateCacheKey: async (url, init) => `${init?.method} ${url} ${init?.body}`,
      lock: async () => () => {},
      get: async (key) => entries.get(key),
      set: async (key, value) => void entries.set(key, { value, isStale: false }),
    }
    const store = { route: '/', fetchCache, incrementalCache }
    globalThis.fetch = require(nextPath).createPatchedFetcher(globalThis.fetch, {
      workAsyncStorage: { getStore: () => store },
      workUnitAsyncStorage: { getStore: () => undefined },
    })
  }

  it.each(scenarios)('over it, on a route that caches every request: %s', (name, scenario) => {
    const wrap = () => {
      patchAsNext('force-cache')
      theOneLine()
      expect(fetch).toHaveProperty('__nextPatched', true)
    }
    return expectAsOnV1('current', name, scenario, inNode('current', wrap))
  })

  it.each(Object.entries(checkoutScenarios))('under it: %s', (name, scenario) => {
    const wrap = () => {
      theOneLine()
      patchAsNext()
    }
    return expectAsOnV1('current', name, scenario, inNode('current', wrap))
  })

  it('where a plain request is cached', async () => {
    const origin = vi.fn(async () => Response.json({}))
    vi.stubGlobal('fetch', origin)
    patchAsNext('force-cache')
    await vi.waitFor(async () => {
      origin.mockClear()
      await fetch('https://shop.example/')
      expect(origin).not.toHaveBeenCalled()
    })
  })
})

describeInBrowser('keepCartV1 in a browser', () => {
  let browser: Browser
  let page: Awaited<ReturnType<Browser['newPage']>>
  let script: string

  beforeAll(async () => {
    const contents = `
      import { keepCartV1 } from '${here('../../../core/src/ecom/index.ts')}'
      import { officialCalls, releases } from './releases'
      const kept = keepCartV1(globalThis.fetch)
      globalThis.connect = (release, origin, headers) => {
        globalThis.fetch = (url, init) => kept(url.replace(/^https:..\\w+.wixapis.com/, origin), init)
        globalThis.call = officialCalls(releases[release], headers)
      }`
    const stdin = { contents, resolveDir: here('.') }
    script = (await build({ stdin, bundle: true, write: false })).outputFiles[0].text
    browser = await launchBrowser()
    page = await browser.newPage()
  })
  afterAll(() => browser?.close())

  const inPage =
    (release) =>
    async ({ sandbox, headers }) => {
      const { url, close } = await sandbox.listen()
      onTestFinished(close)
      if (page.url() === 'about:blank') {
        await page.goto(url)
        await page.addScriptTag({ content: script })
      }
      await page.evaluate((args) => globalThis.connect(...args), [release, url, headers])
      return async (module, method, args) => {
        const { result, error } = await page.evaluate(
          (call) =>
            globalThis.call(...call).then(
              (result) => ({ result }),
              ({ details }) => ({ error: { details } }),
            ),
          [module, method, inOfficialNames(args)],
        )
        if (error) throw error
        return result
      }
    }

  describe.each(Object.keys(releases))('with the %s official SDK', (release) => {
    it.each(scenarios)('%s', (name, scenario) =>
      expectAsOnV1(release, name, scenario, inPage(release)),
    )
  })
})
