import {
  cookieStorage,
  createClient,
  memoryStorage,
  oauthStrategy,
  serverSessionStrategy,
  wrapStorage,
} from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createSessionHandler, requestSession } from '@handcart/core/server'
import { createSandbox } from '@handcart/sandbox'
import { vi } from 'vitest'

export const ROUTE = 'https://shop.example/api/session'
export const MAX_STEPS = 12

const dropped = () => Promise.reject(new TypeError('fetch failed'))
const answering = (status, body) => async () => new Response(body, { status })

/** What the server meets on its way to Wix, from some call of a request until that request's end. */
export const WIX_FAULTS = {
  none: (send) => send(),
  dropped,
  lost: (send) => send().then(dropped),
  late(send, landLater) {
    landLater(send)
    return dropped()
  },
  down: answering(503, '{"message":"Down","details":{}}'),
  limited: answering(429, '{"message":"Slow down","details":{}}'),
  forbidden: answering(403, '{"message":"Forbidden"}'),
  badRequest: answering(400, 'Bad request'),
  unauthorized: answering(401, ''),
  notFound: answering(404, '<html>Not found</html>'),
}

const encrypt = (storage) =>
  wrapStorage(storage, {
    getItem: (key) => atob(storage.getItem(key) ?? ''),
    setItem: (key, value) => storage.setItem(key, btoa(value)),
  })

/** Starting a sandbox takes longer than a run, so runs share one until it has grown. */
const RUNS_PER_SANDBOX = 200
const sandboxes = new Map()

async function sandboxFor(switches) {
  const name = JSON.stringify(switches)
  if (!(sandboxes.get(name)?.runs < RUNS_PER_SANDBOX)) {
    const products = Array.from({ length: MAX_STEPS }, (_, index) => ({
      handle: `item-${index}`,
      name: `Item ${index}`,
      price: '1',
    }))
    const sandbox = await createSandbox({ catalog: 'v1', products, ...switches })
    const productIds = sandbox.catalog.products().map(({ id }) => id)
    sandboxes.set(name, { sandbox, productIds, runs: 0 })
  }
  const shared = sandboxes.get(name)
  const member = { email: `member${shared.runs++}@example.com`, password: 'a-long-password' }
  await shared.sandbox.members.add(member)
  shared.sandbox.clearRequests()
  return { ...shared, member }
}

/**
 * One browser on a site with a session handler and routes of its own. Request number n meets
 * `weather[n]`. A request carries the cookies of the moment when it is made.
 */
export async function createSite({ weather, encrypted, ...switches }) {
  const { sandbox, productIds, member } = await sandboxFor(switches)
  const { clientId } = sandbox
  const wrap = encrypted ? encrypt : (storage) => storage
  const ahead = [...weather]
  const jar = new Map()
  const answers = []
  const lateCalls = []

  const cookieHeader = () => [...jar].map((pair) => pair.join('=')).join('; ')
  function setCookie(line) {
    const [name, value] = line.split(';')[0].split('=')
    if (value) jar.set(name, value)
    else jar.delete(name)
  }

  function request(url, init) {
    const made = new Request(url, init)
    made.headers.set('cookie', cookieHeader())
    return made
  }

  /** Has the server answer now. The browser sets the cookies at `deliver`, unless they get lost. */
  async function serve(request, route) {
    const { fault = 'none', from = 0, answerLost = false } = ahead.shift() ?? {}
    const paths = []
    function fetch(url, init) {
      const met = paths.push(url) > from ? fault : 'none'
      const send = () => sandbox.fetch(url, { ...init, signal: undefined })
      return WIX_FAULTS[met](send, (late) => lateCalls.push(late))
    }
    const response = await route(request, { fetch, retries: 0 })
    const cutShort = fault !== 'none' && paths.length > from
    const lateCall = fault === 'late' && cutShort ? paths.slice(0, from + 1).join(' ') : ''
    // A guest's move reads both carts and then adds.
    const hasLateMove = /refresh \S+ \S+add-line-items$/.test(lateCall)
    const hasLateLogin = lateCall.endsWith('/token') && request.url.includes('code=')
    const body = await response.clone().text()
    answers.push({ request, response, body, cutShort, hasLateMove, hasLateLogin, paths })
    function deliver() {
      if (answerLost) return undefined
      for (const line of response.headers.getSetCookie()) setCookie(line)
      return response
    }
    return { response, deliver }
  }

  const handler = (request, settings) =>
    createSessionHandler({ clientId, wrapStorage: wrap, ...settings })[request.method](request)

  const shopperOf = (storage, settings = { fetch: sandbox.fetch }) =>
    createClient({ auth: oauthStrategy({ clientId, storage: wrap(storage) }), ...settings })

  /** One of the app's own routes, as in the manual. Its status tells whether `work` succeeded. */
  const appRoute = (work) => async (request, settings) => {
    const { storage, commit } = requestSession(request)
    const status = await work(shopperOf(storage, settings)).then(
      () => 200,
      (error) => (error.name === 'HandcartError' ? 502 : Promise.reject(error)),
    )
    return commit(new Response(null, { status }))
  }

  async function callHandler(url, init) {
    return (await serve(request(url, init), handler)).deliver() ?? dropped()
  }

  return {
    sandbox,
    productIds,
    member,
    jar,
    answers,
    request,
    serve,
    handler,
    appRoute,
    callHandler,
    openTab() {
      const auth = serverSessionStrategy({ url: ROUTE, fetch: callHandler })
      return createClient({ auth, modules: { signIn }, fetch: sandbox.fetch, retries: 0 })
    },
    /** Runs `work` in a page that keeps the session with `cookieStorage`, and calls Wix itself. */
    async inPage(work) {
      vi.stubGlobal('document', {
        get cookie() {
          return cookieHeader()
        },
        set cookie(line) {
          setCookie(line)
        },
      })
      vi.stubGlobal('localStorage', memoryStorage())
      return work(shopperOf(cookieStorage())).finally(() => vi.unstubAllGlobals())
    },
    /** The shopper as a server component sees them now. */
    render: (options = { readOnly: true }) =>
      shopperOf(requestSession(request(ROUTE), options).storage),
    /** Lets the calls reach Wix whose connection failed first. */
    landLateCalls: () => Promise.all(lateCalls.splice(0).map((send) => send())),
    calm: () => ahead.splice(0),
  }
}
