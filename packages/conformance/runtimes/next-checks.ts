import assert from 'node:assert/strict'
import { launchBrowser } from '../../../test/browser'
import { type Check, MEMBER, receiveWebhook, type Site } from './checks'
import { CACHE_CHECKS } from './next-cache-checks'

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof launchBrowser>>['newPage']>>

const PAST_EXPIRY_MS = 5 * 3600_000

function sent({ sandbox }: Site, part: string): string[] {
  return sandbox.requests
    .filter(({ path }) => path.includes(part))
    .map(({ path, status }) => `${status} ${path}`)
}

async function pageText(url: string): Promise<string> {
  const response = await fetch(url)
  assert.equal(response.status, 200, `${url} answered ${response.status}`)
  return response.text()
}

async function inBrowser(work: (page: Page) => Promise<void>): Promise<void> {
  const browser = await launchBrowser()
  try {
    await work(await browser.newPage())
  } finally {
    await browser.close()
  }
}

async function addMug(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('button', { name: 'Added' }).waitFor()
}

const staticCatalog: Check = {
  name: 'a catalog page is built statically, to last a minute',
  async run(site) {
    const response = await fetch(site.url)
    assert.match(await response.text(), /Stoneware Mug/)
    assert.match(response.headers.get('cache-control') ?? '', /s-maxage=60\b/)
  },
}

const freshTokens: Check = {
  name: 'no renewal is answered from the fetch cache',
  async run(site) {
    for (const [slug, name] of [
      ['canvas-tote', /Canvas Tote/],
      ['linen-shirt', /Linen Shirt/],
      ['wool-socks', /Wool Socks/],
    ] as const) {
      site.sandbox.clock.advance(PAST_EXPIRY_MS)
      assert.match(await pageText(`${site.url}/products/${slug}`), name)
    }
  },
}

const cachedCatalog: Check = {
  name: 'fetchOptions cache the catalog and not the cart, behind a redirect of the session route',
  run: (site) =>
    inBrowser(async (page) => {
      await page.goto(`${site.url}/cart`)
      site.sandbox.clearRequests()
      for (const count of [1, 2]) {
        await addMug(page)
        await page.reload()
        assert.equal(await page.textContent('h1'), `visitor with ${count}`)
      }
      // Next keeps no refusals, such as the one that tells the catalog's version.
      assert.deepEqual(
        sent(site, '/stores').filter((line) => line.startsWith('200')),
        [],
      )
    }),
}

const loginLink: Check = {
  name: 'a prefetched link starts no login; a click does, under basePath, and keeps the cart',
  run: (site) =>
    inBrowser(async (page) => {
      site.sandbox.clearRequests()
      const prefetch = page.waitForResponse(/\/en\/api\/session\?.*action=login/)
      await page.goto(`${site.url}/cart`)
      await prefetch
      assert.deepEqual(sent(site, 'redirect-session'), [])
      assert.deepEqual(await page.context().cookies(), [])

      await addMug(page)
      await page.getByRole('link', { name: 'Log in' }).click()
      await page.waitForURL(({ origin }) => !site.url.startsWith(origin))
      assert.equal(sent(site, 'redirect-session').length, 1)
      await page.locator('[name=email]').first().fill(MEMBER.email)
      await page.locator('[name=password]').first().fill(MEMBER.password)
      await page.keyboard.press('Enter')
      await page.waitForURL(`${site.url}/cart`)
      // The server's first render, before any cart store in the browser has run.
      assert.equal(await page.textContent('h1'), 'member with 1')
    }),
}

export const NEXT_CHECKS = [
  staticCatalog,
  ...CACHE_CHECKS,
  freshTokens,
  cachedCatalog,
  loginLink,
  receiveWebhook,
]
