import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createSandbox, type Sandbox, type SandboxOptions } from '@handcart/sandbox'
import type { Browser, Page } from 'playwright-core'
import { build, type Rolldown } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { closeContext, launchBrowser } from '../../../test/browser'

const inRepo = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url))
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css' }

/** One build serves every test: its settings are read from a global that each test sets. */
async function buildApp() {
  const { output } = (await build({
    root: inRepo('examples/storefront'),
    logLevel: 'error',
    // React's development build runs StrictMode's second pass, and prints its warnings.
    define: {
      'process.env.NODE_ENV': '"development"',
      ...Object.fromEntries(
        ['CLIENT_ID', 'BASE_URL', 'CART_API', 'SANDBOX'].map((name) => [
          `import.meta.env.VITE_${name}`,
          `shopSettings.${name}`,
        ]),
      ),
    },
    resolve: {
      alias: [
        { find: /^@handcart\/(\w+)$/, replacement: inRepo('packages/$1/src/index.ts') },
        { find: /^@handcart\/(\w+)\/(\w+)$/, replacement: inRepo('packages/$1/src/$2/index.ts') },
      ],
    },
    build: { write: false, minify: false },
  })) as Rolldown.RolldownOutput
  return new Map(output.map((file) => [file.fileName, 'code' in file ? file.code : file.source]))
}

export interface Shop {
  page: Page
  sandbox: Sandbox
  /** The sandbox's. It is another site than the storefront's, as the platform's is. */
  sandboxUrl: string
}

type ShopOptions = SandboxOptions & { cartApi?: 'v1' | 'v2'; phone?: boolean }

/** Serves the storefront for a suite. Gives a function that opens it on a sandbox of its own. */
export function serveStorefront(): (options?: ShopOptions) => Promise<Shop> {
  let browser: Browser
  let files: Awaited<ReturnType<typeof buildApp>>
  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url.slice(1))
    const type = file ? TYPES[extname(url)] : 'text/html'
    response.writeHead(200, { 'content-type': type ?? 'image/svg+xml' })
    response.end(file ?? files.get('index.html'))
  })

  beforeAll(async () => {
    files = await buildApp()
    files.set('icon.svg', await readFile(inRepo('examples/storefront/public/icon.svg')))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    browser = await launchBrowser()
  })
  afterAll(async () => {
    await browser?.close()
    server.close()
  })

  return async ({ cartApi, phone, ...options } = {}) => {
    const sandbox = await createSandbox(options)
    const listener = await sandbox.listen(0)
    const context = await browser.newContext({
      baseURL: `http://localhost:${(server.address() as AddressInfo).port}`,
      viewport: phone ? { width: 375, height: 760 } : { width: 1280, height: 860 },
      locale: 'en-US',
      reducedMotion: 'reduce',
    })
    context.setDefaultTimeout(20_000)
    await context.addInitScript((shopSettings) => Object.assign(globalThis, { shopSettings }), {
      CLIENT_ID: sandbox.clientId,
      BASE_URL: listener.url,
      CART_API: cartApi,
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
