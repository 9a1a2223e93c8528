// Quick models of what stands in front of the handler. `pnpm runtimes` runs Next.js itself.
import { afterEach, describe, expect, it, vi } from 'vitest'
import { failureOf, MEMBER } from '../../test/shop'
import { openSite, ROUTE } from '../../test/site'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

const locationOf = (response) => response.headers.get('location')
const redirectUriOf = (site) =>
  site.sent('redirect-session').at(-1).body.auth.authRequest.redirectUri

describe('a request that nobody clicked', () => {
  it.each([
    [204, '', { 'next-router-prefetch': '1', rsc: '1' }],
    [204, '&_rsc=1x9a2', {}],
    [425, '', { 'sec-purpose': 'prefetch;prerender' }],
    [425, '', { purpose: 'prefetch' }],
  ])('gets %i for "%s" with %j, and has no effect', async (status, query, headers) => {
    const site = await openSite()
    const response = await site.visit(`${ROUTE}?action=login${query}`, { headers })
    expect([response.status, response.headers.get('cache-control')]).toEqual([
      status,
      'private, no-store',
    ])
    expect([site.sandbox.requests, site.browser.jar.size]).toEqual([[], 0])
  })

  it("does not spend a callback's code", async () => {
    const site = await openSite()
    const start = await site.visit(`${ROUTE}?action=login&returnTo=/account`)
    const callback = await site.sandbox.members.completeLogin(locationOf(start), MEMBER)
    await site.visit(callback, { headers: { 'sec-purpose': 'prefetch' } })
    await site.handler.GET(site.browser.request(callback, { method: 'HEAD' }))
    expect(site.grants()).not.toContain('authorization_code')
    expect(locationOf(await site.visit(callback))).toBe('/account')
  })
})

describe('a base path that is cut from the request', () => {
  const PUBLIC = 'https://shop.example/shop/api/session'
  const cut = (url) => url.replace('/shop/', '/')
  const inNext = (request) => {
    vi.stubEnv('__NEXT_ROUTER_BASEPATH', '/shop')
    return Object.assign(request, { nextUrl: {} })
  }
  const behindProxy = (request) => {
    request.headers.set('x-forwarded-prefix', '/shop/')
    return request
  }

  it.each([
    ["Next's setting", {}, inNext],
    ["a proxy's header", {}, behindProxy],
    ['the url option', { url: PUBLIC }, (request) => request],
  ])('is put back from %s', async (_, options, prepare) => {
    const site = await openSite(options)
    const get = async (url) =>
      locationOf(
        site.browser.accept(await site.handler.GET(prepare(site.browser.request(cut(url))))),
      )
    async function landingFor(returnTo) {
      const hosted = await get(`${PUBLIC}?action=login&returnTo=${returnTo}`)
      return get(await site.sandbox.members.completeLogin(hosted, MEMBER))
    }
    expect(await landingFor('/account')).toBe('/shop/account')
    expect(redirectUriOf(site)).toBe(PUBLIC)
    expect(await landingFor('/shop/account')).toBe('/shop/account')
    expect(await landingFor('/shopping')).toBe('/shop/shopping')
    expect(await landingFor('https://shop.example/blog')).toBe('/blog')
    expect(await landingFor('//other.example')).toBe('/shop')
    expect(await get(`${PUBLIC}?error=access_denied`)).toBe('/shop?login_error=access_denied')
  })

  it('is learnt from the page that asks', async () => {
    const site = await openSite()
    const page = site.openPage({ url: PUBLIC, fetch: (url, init) => site.visit(cut(url), init) })
    await page.signIn.startLogin()
    expect(redirectUriOf(site)).toBe(PUBLIC)
  })

  it('is named, with the option, when Wix refuses the URL without it', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {})
    const site = await openSite({}, { redirectUris: [PUBLIC] })
    await site.visit(`${ROUTE}?action=login`)
    expect(log.mock.calls[0][1].message).toContain(
      `Allow ${ROUTE} as a redirect URI, or set the session handler's url option`,
    )
  })
})

describe("the app's own redirect", () => {
  /** A browser's fetch, on a site that adds `/en` to every path. */
  const redirecting = (arrive) => async (url, init) => {
    if (init.redirect !== 'follow') return Response.error()
    const target = url.replace('/api/', '/en/api/')
    return Object.defineProperties(await arrive(target, init), {
      redirected: { value: true },
      url: { value: target },
    })
  }

  it('is followed to the handler', async () => {
    const site = await openSite()
    await site.logIn(site.openPage({ fetch: redirecting(site.visit) }))
    expect(redirectUriOf(site)).toBe('https://shop.example/en/api/session')
    expect((await site.render().auth.getSession()).loggedIn).toBe(true)
  })

  it.each([404, 200])('is named when it leads to a %i page', async (status) => {
    const site = await openSite()
    const fetch = redirecting(async () => new Response('<html></html>', { status }))
    expect((await failureOf(site.openPage({ fetch }).auth.getSession())).message).toMatch(
      /^\/api\/session redirects to https:\/\/shop.example\/en\/api\/session, .*Strategy's url/,
    )
  })

  it('is named when it turns the POST into a GET', async () => {
    const site = await openSite()
    const page = site.openPage({ fetch: redirecting((url) => site.visit(url)) })
    expect((await failureOf(page.auth.getSession())).message).toMatch(/redirect.*Strategy's url/)
  })
})

it.each([
  ['/?login_error=unavailable', '/'],
  ['/login?a=b%20c&login_error=x&d#top', '/login?a=b%20c&d#top'],
])('returns from %s without the old error', async (returnTo, landing) => {
  const site = await openSite()
  expect(locationOf(await site.logIn(site.openPage(), returnTo))).toBe(landing)
})

it('leads to an error page whose path is not ASCII', async () => {
  const { visit } = await openSite({ loginErrorPath: '/連携' })
  expect(locationOf(await visit(`${ROUTE}?error=x`))).toBe('/%E9%80%A3%E6%90%BA?login_error=x')
})

it("puts the error before the fragment of the error page's address", async () => {
  const { visit } = await openSite({ loginErrorPath: '/account#login' })
  expect(locationOf(await visit(`${ROUTE}?error=x`))).toBe('/account?login_error=x#login')
})
