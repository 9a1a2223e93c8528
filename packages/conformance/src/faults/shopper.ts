import { createClient, HandcartError, oauthStrategy } from '@handcart/core'
import { createSessionHandler, requestSession } from '@handcart/core/server'
import { createCartStore } from '@handcart/core/storefront'
import { createBrowser, SHOP } from './browser'
import { wait } from './weather'

const PASSWORD = 'a-long-password'
const ROUTE = `${SHOP}api/session`

/** Where a shop keeps the session. A server shares it in the last two. */
export const SETUPS = {
  localStorage: (core, clientId) => core.oauthStrategy({ clientId }),
  cookieStorage: (core, clientId) =>
    core.oauthStrategy({ clientId, storage: core.cookieStorage() }),
  sessionHandler: (core, clientId) => core.serverSessionStrategy({ url: ROUTE, clientId }),
}

/** One person with a browser, two windows and an account. Each store is a page's or a request's. */
export function createShopper({ name, email, setup, sandbox, network }) {
  const { clientId } = sandbox
  const browser = createBrowser()
  const hasHandler = setup === 'sessionHandler'
  const newStore = (label, facts) => ({ name: `${name}'s ${label}`, shopper: name, ...facts })

  function requestTo(url, init) {
    const request = new Request(url, { ...init, signal: undefined })
    request.headers.set('cookie', browser.jar.header())
    return request
  }

  function accept(response) {
    for (const line of response.headers.getSetCookie()) browser.jar.set(line)
    return response
  }

  const openHandler = (action) => newStore(`session handler (${action})`, { action })

  function handle(store, request) {
    const fetch = (url, init) => network.toWix(store, url, init)
    return createSessionHandler({ clientId, fetch, retries: 0 })[request.method](request)
  }

  function openWindow(index) {
    const tab = browser.openTab()
    const store = newStore(index ? 'second window' : 'window', { tab, isWindow: true })
    async function send(url, init) {
      if (browser.isOffline()) throw new TypeError('fetch failed')
      if (!url.startsWith(ROUTE)) return network.toWix(store, url, init)
      const request = requestTo(url, init)
      const handler = openHandler(new URL(url).searchParams.get('action'))
      const response = await network.travel({ store, url, ...init }, () => handle(handler, request))
      if (tab.closed || init.signal.aborted) return response
      handler.wasHeard = response.ok
      return accept(response)
    }
    const whileOpen = (answer) =>
      new Promise((resolve) => answer.catch(() => {}).then(() => tab.closed || resolve(answer)))
    const fetch = (url, init) => (tab.closed ? new Promise(() => {}) : whileOpen(send(url, init)))
    const auth = SETUPS[setup](tab.core, clientId)
    const client = tab.core.createClient({ auth, fetch, retries: 0 })
    return Object.assign(store, { client, cart: tab.core.createCartStore(client) })
  }

  const windows = [openWindow(0), openWindow(1)]
  const flows = () => windows[0].client.use(windows[0].tab.core.signIn)
  const completeLogin = (url) =>
    sandbox.members
      .completeLogin(url, { email, password: PASSWORD })
      // The hosted page expires when the clock jumps, and the shopper gives up.
      .catch(() => `${SHOP}?error=access_denied`)

  async function logInByCallback() {
    const { startLogin, finishLogin } = flows()
    await finishLogin(await completeLogin((await startLogin({ redirectUri: SHOP })).url))
  }

  /** The page gives the handler the code, as after a login form. */
  async function logInByCode() {
    const { generateOAuthData, getAuthUrl, parseFromUrl, getMemberTokens } = flows()
    const data = await generateOAuthData(SHOP)
    const { code, state } = parseFromUrl(await completeLogin((await getAuthUrl(data)).authUrl))
    await getMemberTokens(code, state, data)
  }

  /** The handler's callback loads in a tab of its own, which then closes. */
  async function logInByRedirect() {
    const callback = await completeLogin((await flows().startLogin({})).url)
    const response = await handle(openHandler('redirect'), requestTo(callback))
    await wait(30)
    const failed = accept(response).headers.get('location').includes('login_error')
    browser.fire('focus')
    if (failed) throw new HandcartError('auth', 'The login failed')
  }

  return {
    name,
    windows,
    browser,
    /** Every notice that one of the shopper's windows has shown, with the moment. */
    notices: new Map(),
    memberId: sandbox.members.add({ email, password: PASSWORD }).id,
    reload(index) {
      windows[index].tab.close()
      windows[index] = openWindow(index)
    },
    /** A server's store for one request. The handler's suite has the requests without a session. */
    openRequest() {
      if (!/~(?!out)/.test(browser.jar.header())) return undefined
      const { storage, commit } = requestSession(requestTo(SHOP), { httpOnly: hasHandler })
      const store = newStore('server request', { respond: () => accept(commit(new Response())) })
      const fetch = (url, init) => network.toWix(store, url, init)
      const client = createClient({ auth: oauthStrategy({ clientId, storage }), fetch, retries: 0 })
      return Object.assign(store, { client, cart: createCartStore(client) })
    },
    logIn(step) {
      if (!hasHandler) return logInByCallback()
      step.inOtherTab = step.pick === 1
      return step.inOtherTab ? logInByRedirect() : logInByCode()
    },
    logOut: () => flows().logout(SHOP),
  }
}
