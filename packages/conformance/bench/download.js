import { once } from 'node:events'
import { createServer } from 'node:http'
import { gzipSync } from 'node:zlib'
import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog, toCatalogReference } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { chromium } from 'playwright-core'
import { build } from 'rolldown'
import { LOOPBACK_ONLY } from '../../../test/chromium.js'
import { PACKAGE_DIR } from './bundles.js'
import { check, row } from './measure.js'

/**
 * The pages in `pages`, whose twins in `pages/official` do the same job, each with the most that
 * ours may download as a share of the official one.
 */
export const PAGES = [
  { name: 'Cart', file: 'cart.js', share: 1.15 },
  { name: 'Cart and catalog', file: 'shop.js', share: 0.81 },
  { name: 'React cart', file: 'react-cart.jsx', share: 0.84 },
  { name: 'React cart and catalog', file: 'react-shop.jsx', share: 0.85 },
]

const HTML = '<body><script type="module" src="page.js"></script>'
const SLUG = 'stoneware-mug'

/** Builds a page from the built packages with Rolldown, Vite's bundler. React is a chunk apart. */
async function buildPage(file) {
  const react = { name: 'react', test: /node_modules[\\/](react|react-dom|scheduler)[\\/]/ }
  const { output } = await build({
    cwd: PACKAGE_DIR,
    input: { page: `bench/pages/${file}` },
    platform: 'browser',
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    // The repository's own settings would lead to the source, which is not what users install.
    tsconfig: false,
    logLevel: 'silent',
    output: { minify: true, comments: false, codeSplitting: { groups: [react] } },
    write: false,
  })
  return output
}

async function describeStore({ clientId, fetch }) {
  const catalog = createCatalog(createClient({ auth: oauthStrategy({ clientId }), fetch }))
  const { cartItem } = await catalog.getProduct({ slug: SLUG })
  return { clientId, slug: SLUG, catalogReference: toCatalogReference(cartItem) }
}

/** Runs in the page, before its code. Both SDKs call Wix's hosts, so `fetch` is replaced. */
function openStore({ store, sandboxUrl }) {
  const { fetch } = window
  window.store = store
  window.fetch = async (...call) => {
    const request = new Request(...call)
    const { method, headers } = request
    const body = (await request.text()) || undefined
    return fetch(request.url.replace(/^https:\/\/[^/]+/, sandboxUrl), { method, headers, body })
  }
}

/**
 * Shops on a built page until the hosted checkout shows. Gives the gzipped bytes of every script
 * that the browser fetched on the way, React aside, and the source files in them.
 */
export async function downloadToCheckout(browser, file, catalog = 'v3') {
  const [chunks, sandbox] = await Promise.all([buildPage(file), createSandbox({ catalog })])
  const server = await sandbox.listen(0)
  const page = await browser.newPage()
  const fetched = []
  const site = createServer(({ url }, response) => {
    const chunk = chunks.find(({ fileName }) => url === `/${fileName}`)
    if (chunk && chunk.name !== 'react') fetched.push(chunk)
    response.setHeader('Content-Type', chunk ? 'text/javascript' : 'text/html')
    response.end(chunk?.code ?? HTML)
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  page.on('pageerror', (error) => console.error(`${file}: ${error.message}`))
  try {
    await page.addInitScript(openStore, {
      store: await describeStore(sandbox),
      sandboxUrl: server.url,
    })
    await page.goto(`http://127.0.0.1:${site.address().port}/`)
    for (const name of ['Add', 'Check out']) await page.getByRole('button', { name }).click()
    await page.waitForURL(`${server.url}/**`)
    check((await page.content()).includes('Mug'), 'the checkout does not show the product')
  } finally {
    await page.close()
    await server.close()
    site.close()
  }
  return {
    bytes: fetched.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0),
    late: fetched.filter(({ isDynamicEntry }) => isDynamicEntry).map(({ name }) => name),
    sources: fetched.flatMap(({ modules }) =>
      Object.keys(modules).filter((id) => modules[id].renderedLength),
    ),
  }
}

export async function downloads() {
  const browser = await chromium.launch(LOOPBACK_ONLY)
  const kilobytes = async (...page) => (await downloadToCheckout(browser, ...page)).bytes / 1000
  const rows = []
  try {
    for (const { name, file, share } of PAGES) {
      const [official, ours] = [await kilobytes(`official/${file}`), await kilobytes(file)]
      const beside = file.includes('shop') ? { 'on Catalog V1': await kilobytes(file, 'v1') } : {}
      rows.push(row(name, { official, ours, beside, unit: 'kB', atMost: share }))
    }
  } finally {
    await browser.close()
  }
  return rows
}
