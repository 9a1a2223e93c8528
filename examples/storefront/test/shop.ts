import { createSandbox, type Sandbox, type SandboxOptions } from '@handcart/sandbox'
import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { closeContext } from '../../../test/browser'

export interface Shop {
  page: Page
  sandbox: Sandbox
  /** The sandbox's. It is another site than the storefront's, as Wix's is. */
  sandboxUrl: string
}

export const DESKTOP = { width: 1280, height: 860 }
export const PHONE = { width: 320, height: 640 }

type ShopOptions = SandboxOptions & { phone?: boolean }

/** Gives a suite the function that opens the shop on a sandbox of its own. */
export function connectToStorefront(): (options?: ShopOptions) => Promise<Shop> {
  let browser: Browser
  beforeAll(async () => {
    browser = await chromium.connect(inject('storefront').browserUrl)
  })
  afterAll(() => browser?.close())

  return async ({ phone, ...options } = {}) => {
    const sandbox = await createSandbox({ guestsReadOrders: false, ...options })
    const listener = await sandbox.listen(0)
    const context = await browser.newContext({
      baseURL: inject('storefront').baseURL,
      viewport: phone ? PHONE : DESKTOP,
      locale: 'en-US',
      reducedMotion: 'reduce',
    })
    context.setDefaultTimeout(20_000)
    await context.addInitScript((shopSettings) => Object.assign(globalThis, { shopSettings }), {
      CLIENT_ID: sandbox.clientId,
      BASE_URL: listener.url,
      SANDBOX: 'true',
    })

    const problems: string[] = []
    context.on('weberror', (event) => problems.push(String(event.error())))
    context.on('console', (message) => {
      // The browser logs every 4xx, and "no cart yet" is one.
      const expected = message.text().startsWith('Failed to load resource')
      if (message.type() === 'error' && !expected) problems.push(message.text())
    })
    onTestFinished(async () => {
      await closeContext(context)
      await listener.close()
      expect(problems).toEqual([])
    }, 30_000)
    return { page: await context.newPage(), sandbox, sandboxUrl: listener.url }
  }
}
