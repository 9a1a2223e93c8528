import { serverSessionStrategy } from '../src/index'
import { createSessionHandler, requestSession } from '../src/server/index'
import { browserCookies } from './cookies'
import { MEMBER, openShop } from './shop'

export const ROUTE = 'https://shop.example/api/session'
export const JSON_TYPE = { 'content-type': 'application/json' }

/** A site with a session handler, and one browser on it. */
export async function openSite(options = {}, sandboxOptions = {}) {
  const shop = await openShop(sandboxOptions)
  const { clientId, sandbox } = shop
  const handler = createSessionHandler({ clientId, fetch: sandbox.fetch, retries: 0, ...options })
  const browser = browserCookies()
  const bodies = []
  async function visit(url, init = {}) {
    const response = await handler[init.method ?? 'GET'](browser.request(url, init))
    bodies.push(await response.clone().text())
    return browser.accept(response)
  }
  const openPage = (strategy = {}, settings = {}) =>
    shop
      .shopper({}, settings)
      .withAuth(serverSessionStrategy({ url: ROUTE, fetch: visit, ...strategy }))
  const render = (session = {}) =>
    shop.shopper({ storage: requestSession(browser.request(), session).storage })
  async function logIn(page, returnTo) {
    const { url } = await page.signIn.startLogin({ returnTo })
    const callback = await sandbox.members.completeLogin(url, MEMBER)
    return visit(callback, { headers: { 'sec-fetch-site': 'cross-site' } })
  }
  return { ...shop, handler, browser, bodies, visit, openPage, render, logIn }
}
