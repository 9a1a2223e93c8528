import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../../test/browser'
import { AUTH, arrive, authIntent, ME, REDIRECT, SEEDED } from '../../../test/shopper'
import type { SandboxOptions } from '../../index'

describeInBrowser('hosted pages in Chromium', () => {
  const app = createServer((_, response) => response.end('<!doctype html><h1>Shop</h1>'))
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  let port: number

  beforeAll(async () => {
    await once(app.listen(0, '127.0.0.1'), 'listening')
    port = (app.address() as AddressInfo).port
    browser = await launchBrowser()
  }, 120_000)
  afterAll(async () => {
    await browser?.close()
    app.close()
  })

  async function visit(options?: SandboxOptions) {
    const shop = await arrive(options)
    const { url, close } = await shop.sandbox.listen()
    const page = await browser.newPage()
    onTestFinished(() => page.close().then(close))
    const press = (name: string) => page.getByRole('button', { name }).click()
    async function fill(fields: Record<string, string | undefined>) {
      for (const [label, value = ''] of Object.entries(fields)) {
        await page.getByLabel(label).fill(value)
      }
    }
    return { ...shop, url, page, press, fill, redirectUri: `http://localhost:${port}/callback` }
  }

  it('signs up with a mailed code and returns to the app', async () => {
    const { page, press, fill, redirectUri, ...shop } = await visit({ emailVerification: true })
    await page.goto(await shop.authUrl({ redirectUri }))
    await page.getByRole('link', { name: 'Sign up' }).click()
    await page.getByRole('heading', { name: 'Sign up' }).waitFor()
    await fill({ Email: 'ada@example.com', Password: 'secret' })
    await press('Sign up')
    await page.getByLabel('Code').waitFor()
    await fill({ Code: shop.sandbox.mailbox[0]?.code })
    await press('Verify')
    await page.waitForURL(`${redirectUri}?*`)
    const code = new URL(page.url()).searchParams.get('code')
    const { access_token } = (await shop.exchange(code, { redirectUri })).body
    expect((await shop.as(access_token)(ME)).body.member.profile.nickname).toBe('ada')
  })

  it('resets a forgotten password through the mailbox and goes on with the login', async () => {
    const { page, press, fill, redirectUri, url, authUrl } = await visit()
    await page.goto(await authUrl({ redirectUri }))
    await page.getByRole('link', { name: 'Forgot password?' }).click()
    await page.getByRole('heading', { name: 'Reset your password' }).waitFor()
    await fill({ Email: SEEDED.email })
    await press('Send reset link')
    await page.getByText('Check your email').waitFor()
    await page.goto(`${url}/sandbox/mailbox`)
    await page.getByRole('link', { name: 'Choose a password' }).click()
    await fill({ 'New password': 'chosen' })
    await press('Save password')
    await fill({ Email: SEEDED.email, Password: 'chosen' })
    await press('Log in')
    await page.waitForURL(`${redirectUri}?*`)
    expect(page.url()).toContain('code=')
  })

  it('posts a code from the frame to the origin that asked, and to no other', async () => {
    const { sandbox, page, url, tokens, login, exchange } = await visit()
    const state = '</script>"\'&'

    async function frameUrlAskedFrom(host: string): Promise<string> {
      const { sessionToken } = (await login()).body
      const request = { responseMode: 'web_message', redirectUri: undefined, sessionToken, state }
      const body = JSON.stringify(authIntent(sandbox, request, 'none'))
      const init = { method: 'POST', body, headers: { authorization: tokens.access_token } }
      await page.goto(`http://${host}:${port}`)
      const answer = await page.evaluate(({ to, init }) => fetch(to, init).then((r) => r.json()), {
        to: url + REDIRECT,
        init,
      })
      return answer.redirectSession.fullUrl
    }

    const sources = [await frameUrlAskedFrom('127.0.0.1'), await frameUrlAskedFrom('localhost')]
    const first = await page.evaluate(async (sources) => {
      const message = new Promise<MessageEvent>((resolve) => addEventListener('message', resolve))
      const frames: HTMLIFrameElement[] = []
      for (const src of sources) {
        const frame = Object.assign(document.createElement('iframe'), { src })
        frames.push(document.body.appendChild(frame))
        await new Promise((resolve) => frame.addEventListener('load', resolve))
      }
      const { data, origin, source } = await message
      return { data, origin, frame: frames.findIndex((each) => each.contentWindow === source) }
    }, sources)

    expect(first).toEqual({ data: { code: expect.any(String), state }, origin: url, frame: 1 })
    expect((await exchange(first.data.code, { redirectUri: undefined })).status).toBe(200)
  })

  it('shows a page a lost answer as one failure, with no silent repeat', async () => {
    const { sandbox, page, url, redirectUri } = await visit()
    await page.goto(redirectUri)
    const path = `${AUTH}/v2/login`
    sandbox.faults.add({ path, skip: 1, after: true })
    const call = () =>
      page.evaluate(
        (to) =>
          fetch(to, { method: 'POST', body: '{}' }).then(
            async (answer) => (await answer.text()) && answer.headers.get('x-wix-request-id'),
            (error) => error.name,
          ),
        url + path,
      )
    const outcomes = [await call(), await call()]
    const arrived = sandbox.requests.filter((request) => request.path === path)
    expect(arrived).toHaveLength(2)
    expect(outcomes).toEqual([arrived[0]?.id, 'TypeError'])
  })
})
