import { setImmediate } from 'node:timers/promises'
import { createClient, oauthStrategy, serverSessionStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createSessionHandler, requestSession } from '@handcart/core/server'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'

export const ROUTE = 'https://shop.example/api/session'

const dropped = () => Promise.reject(new TypeError('fetch failed'))
const answering = (status, body) => async () => new Response(body, { status })

/** What the server meets on its way to the platform, for the whole of one request of the browser's. */
export const PLATFORM_FAULTS = {
  none: (send) => send(),
  dropped,
  lost: (send) => send().then(dropped),
  down: answering(503, '{"message":"Down","details":{}}'),
  limited: answering(429, '{"message":"Slow down","details":{}}'),
  forbidden: answering(403, '{"message":"Forbidden"}'),
  badRequest: answering(400, 'Bad request'),
  unauthorized: answering(401, ''),
  notFound: answering(404, '<html>Not found</html>'),
}

/**
 * One browser on a site with a session handler. Its request number n meets `weather[n]`. Cookies
 * go out as they are at the start, and are set when the answer arrives, `delay` turns of the event
 * loop later.
 */
export async function createSite({ weather, ...switches }) {
  const sandbox = await createSandbox(switches)
  const { clientId } = sandbox
  const ahead = [...weather]
  const jar = new Map()
  const answers = []

  function requestFor(url, init) {
    const request = new Request(url, init)
    request.headers.set('cookie', [...jar].map((pair) => pair.join('=')).join('; '))
    return request
  }

  async function exchange(request, serve, arrival) {
    const { fault = 'none', delay = 0, answerLost = false } = ahead.shift() ?? {}
    const fetch = (url, init) => PLATFORM_FAULTS[fault](() => sandbox.fetch(url, init))
    const response = await serve({ fetch, retries: 0 })
    answers.push({ request, response, body: await response.clone().text() })
    for (let turn = 0; turn < delay; turn++) await setImmediate()
    await arrival
    if (answerLost) return dropped()
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=')
      if (value) jar.set(name, value)
      else jar.delete(name)
    }
    return response
  }

  const rejections = []
  function callHandler(url, init) {
    const request = requestFor(url, init)
    return exchange(request, (settings) => {
      const answer = createSessionHandler({ clientId, ...settings })[request.method](request)
      answer.catch((error) => rejections.push(error))
      return answer
    })
  }

  const shopperOf = (storage, settings = { fetch: sandbox.fetch }) =>
    createClient({ auth: oauthStrategy({ clientId, storage }), ...settings })

  /** A page whose proxy renews the session, as in the manual. Its answer also waits for `arrival`. */
  function loadPage(arrival) {
    const request = requestFor('https://shop.example/cart')
    const serve = async (settings) => {
      const { storage, commit } = requestSession(request)
      const { auth } = shopperOf(storage, settings)
      if ((await auth.getSession()).role !== 'none') await auth.ensureTokens().catch(() => {})
      return commit(new Response())
    }
    return exchange(request, serve, arrival)
  }

  function openTab() {
    const auth = serverSessionStrategy({ url: ROUTE, fetch: callHandler })
    const client = createClient({ auth, modules: { signIn }, fetch: sandbox.fetch, retries: 0 })
    return { client, cart: createCartStore(client) }
  }

  return {
    sandbox,
    answers,
    rejections,
    callHandler,
    loadPage,
    openTab,
    /** The shopper as a server component sees them now. */
    render: () => shopperOf(requestSession(requestFor(ROUTE), { readOnly: true }).storage),
    calm: () => ahead.splice(0),
  }
}
