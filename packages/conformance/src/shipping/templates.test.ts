// Set CATALOG to try a file of your own, and SCREENSHOTS to a folder to see the shops' pages.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'
import { freePort } from '../../../cli/src/dev/ports'
import { CHECKOUT, inPackage } from './packages'
import { createProject, openProject, USER_ENVIRONMENT } from './project'

const ownersFile = (name) => inPackage('conformance', 'src/shipping/shop-owner', name)
const CATALOG = resolve(process.env.CATALOG ?? ownersFile('products.csv'))

const home = createProject()
rmSync(home.path('package.json'))
copyFileSync(`${CHECKOUT}/test/loopback-only.ts`, home.path('loopback-only.mjs'))
afterAll(home.remove)

const SETTINGS = {
  // Dev servers look for newer versions of themselves.
  NODE_OPTIONS: `--import=${pathToFileURL(home.path('loopback-only.mjs'))}`,
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  ASTRO_TELEMETRY_DISABLED: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  npm_config_prefer_offline: 'true',
  // Neither Vitest's settings nor a developer's own may reach the shop.
  NODE_ENV: undefined,
  WIX_CLIENT_ID: undefined,
  WIX_BASE_URL: undefined,
}

describeInBrowser('handcart create', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => browser?.close())

  describe.concurrent.each(['vite', 'next', 'astro'])('--template %s', (TEMPLATE) => {
    const shop = openProject(home.path(`${TEMPLATE}-shop`))
    const variables = { ...SETTINGS, TEMPLATE, CATALOG, CHECKOUT }
    const step = (name, run) => it(name, { concurrent: false, timeout: 600_000 }, run)

    /** Runs one of the shop's servers while `check` looks at its first page, and presses Ctrl-C. */
    async function visit(script, check) {
      const PORT = await freePort()
      const server = spawn('npm', ['run', script], {
        cwd: shop.path(),
        env: { ...USER_ENVIRONMENT, ...SETTINGS, PORT },
        stdio: ['ignore', 'ignore', 'inherit'],
        detached: true,
      })
      const ended = once(server, 'close')
      const page = await browser.newPage()
      page.setDefaultTimeout(120_000)
      try {
        const url = `http://localhost:${PORT}`
        await vi.waitFor(() => fetch(url), { timeout: 120_000, interval: 500 })
        await page.goto(url)
        await check(page)
      } finally {
        await page.close()
        process.kill(-server.pid, 'SIGINT')
        await ended
      }
    }

    beforeAll(async () => {
      await home.run(
        'node "$CHECKOUT/scripts/create.mjs" $TEMPLATE-shop --template $TEMPLATE --catalog "$CATALOG"',
        { ...variables, INIT_CWD: home.path() },
      )
    })

    step('is installed with nothing from the clone', () => {
      const lockfile = readFileSync(shop.path('package-lock.json'), 'utf8')
      expect(lockfile).toContain('"resolved": "file:vendor/handcart-core-')
      expect(lockfile).not.toMatch(/"link": true|file:\.\.|file:\//)
    })

    step('passes its purchase test, with pages that fit', async () => {
      copyFileSync(ownersFile('pages.spec.ts'), shop.path('test/pages.spec.ts'))
      expect(await shop.run('npm test', variables)).toContain('2 passed')
      // Vite's build holds its store, so the test's must not be left where one deploys from.
      if (TEMPLATE === 'vite') expect(existsSync(shop.path('dist'))).toBe(false)
    })

    step('type-checks', () => shop.run('npm run check', variables))

    step("shows the owner's products and pictures in development", () =>
      visit('dev', async (page) => {
        await page.locator('a[href^="/products/"]').first().waitFor()
        if (process.env.CATALOG) return
        const picture = await page.locator('a[href="/products/tea-tin"] img').elementHandle()
        await page.waitForFunction((image) => image.naturalWidth === 64, picture)
      }),
    )

    step('is built for the store that .env names', async ({ onTestFinished }) => {
      const store = await createSandbox({ products: [{ handle: 'own', name: 'Live', price: '1' }] })
      const { url, close } = await store.listen(0)
      onTestFinished(close)
      writeFileSync(shop.path('.env'), `WIX_CLIENT_ID=${store.clientId}\nWIX_BASE_URL=${url}\n`)
      // The servers keep the build that `npm test` made, which must serve any store.
      if (TEMPLATE === 'vite') await shop.run('npm run build', variables)
      await visit('start', async (page) => {
        await page.locator('a[href="/products/live"]').first().waitFor()
        expect(await page.title()).toMatch(new RegExp(`${TEMPLATE} shop`, 'i'))
        expect(await page.getByText('Sandbox').count()).toBe(0)
      })
    })
  })
})
