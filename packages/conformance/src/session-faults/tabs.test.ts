import { once } from 'node:events'
import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { build } from 'esbuild'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../test/browser'

const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }

describeInBrowser('sessions in the tabs of Chromium', () => {
  const app = createServer((_, response) => response.end('<!doctype html><h1>Shop</h1>'))
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  let script: string

  beforeAll(async () => {
    await once(app.listen(0, '127.0.0.1'), 'listening')
    const contents = "export * from './index'; export * from './identity/index'"
    const resolveDir = fileURLToPath(new URL('../../../core/src', import.meta.url))
    const options = { stdin: { contents, resolveDir }, bundle: true, globalName: 'handcart' }
    script = (await build({ ...options, write: false })).outputFiles[0].text
    browser = await launchBrowser()
  })
  afterAll(async () => {
    await browser?.close()
    app.close()
  })

  async function openBrowser({ cookies = false, timeoutMs = 30_000 } = {}) {
    const sandbox = await createSandbox()
    const { url: baseUrl, close } = await sandbox.listen()
    const context = await browser.newContext()
    onTestFinished(() => context.close().then(close))
    async function openTab() {
      const tab = await context.newPage()
      await tab.goto(`http://localhost:${app.address().port}/`)
      await tab.addScriptTag({ content: script })
      await tab.evaluate(
        ({ clientId, cookies, ...settings }) => {
          const storage = cookies ? handcart.cookieStorage() : undefined
          const auth = handcart.oauthStrategy({ clientId, storage })
          window.client = handcart.createClient({ auth, ...settings })
          client.auth.subscribe(() => {})
        },
        { clientId: sandbox.clientId, cookies, baseUrl, timeoutMs },
      )
      return tab
    }
    return { sandbox, openTab }
  }

  const logIn = (tab) =>
    tab.evaluate(async (member) => {
      const { status, error } = await handcart.createLoginFlow(client).login(member)
      return error?.code ?? status
    }, MEMBER)

  it.each([false, true])(
    "follows another tab's login and logout (cookies: %s)",
    async (cookies) => {
      const { openTab } = await openBrowser({ cookies })
      const [first, second] = [await openTab(), await openTab()]
      const role = () => second.evaluate(() => client.auth.getSnapshot().role)
      expect(await logIn(first)).toBe('signedIn')
      await expect.poll(role, { timeout: 20_000 }).toBe('member')
      await first.evaluate(() => client.auth.clear())
      await expect.poll(role, { timeout: 20_000 }).toBe('none')
    },
  )

  it('takes over a Web Lock that another tab never gives back', async () => {
    const { sandbox, openTab } = await openBrowser({ timeoutMs: 3000 })
    const [stuck, other] = [await openTab(), await openTab()]
    await stuck.evaluate(
      (name) =>
        new Promise((held) => {
          const forever = () => new Promise(() => held())
          window.lock = navigator.locks.request(name, forever).catch((error) => error.name)
        }),
      `handcart.${sandbox.clientId}`,
    )
    const { refreshToken } = await other.evaluate(() => client.auth.ensureTokens())
    expect([refreshToken.role, await stuck.evaluate(() => lock)]).toEqual(['visitor', 'AbortError'])
  })

  it('reports a login frame that gets a 503, and logs in at the next try', async () => {
    const { openTab } = await openBrowser()
    const tab = await openTab()
    await tab.route(/ticket=/, (route) => route.fulfill({ status: 503, body: 'Down' }), {
      times: 1,
    })
    expect([await logIn(tab), await logIn(tab)]).toEqual(['LOGIN_FRAME_FAILED', 'signedIn'])
  })
})
