import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build, type Rolldown } from 'vite'
import type { TestProject } from 'vitest/node'
import { launchSharedBrowser } from '../../../test/browser'

declare module 'vitest' {
  interface ProvidedContext {
    storefront: { baseURL: string; browserUrl: string }
  }
}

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
        ['CLIENT_ID', 'BASE_URL', 'SANDBOX'].map((name) => [
          `import.meta.env.WIX_${name}`,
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

/** Builds and serves the shop, and starts a browser, once for all test files. */
export default async function setup(project: TestProject) {
  const browser = await launchSharedBrowser()
  if (!browser) return undefined
  const files = await buildApp()
  files.set('icon.svg', await readFile(inRepo('examples/storefront/public/icon.svg')))

  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url.slice(1))
    const type = file ? TYPES[extname(url)] : 'text/html'
    response.writeHead(200, {
      'content-type': type ?? 'image/svg+xml',
      'cache-control': file ? 'max-age=3600' : 'no-cache',
    })
    response.end(file ?? files.get('index.html'))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  project.provide('storefront', {
    baseURL: `http://localhost:${(server.address() as AddressInfo).port}`,
    browserUrl: browser.wsEndpoint(),
  })
  return async () => {
    await browser.close()
    server.close()
  }
}
