import { readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { promisify } from 'node:util'
import { build } from 'vite'
import { beforeAll, describe, expect, inject, it } from 'vitest'
import webpack from 'webpack'
import { CHECKOUT, entriesOf, inPackage, tool } from './packages'
import { openProject } from './project'

const project = openProject(inject('installedProject'))
const write = (file, text) => writeFileSync(project.path(file), text)
const PRINT = '.then((report) => console.log(JSON.stringify(report)))'
const imported = (file) =>
  project.run(`node --eval "import('./${file}').then((shop) => shop.report())${PRINT}"`)
const required = (file, flags = '') =>
  project.run(`node ${flags} --input-type=commonjs --eval "require('./${file}').report()${PRINT}"`)

beforeAll(() =>
  project.run('npx --no tsc -- --target es2022 --module node16 --noCheck shop.mts shop.cts'),
)

async function bundleWithWebpack(entry, filename) {
  const stats = await promisify(webpack)({
    mode: 'production',
    target: 'node20',
    context: project.path(),
    entry,
    output: {
      path: project.path('webpack'),
      filename,
      chunkFilename: `[id].${filename}`,
      library: { type: 'commonjs2' },
    },
    optimization: { minimize: false },
  })
  expect(stats.toJson('errors-warnings')).toMatchObject({ errors: [], warnings: [] })
  return `webpack/${filename}`
}

async function jest(name, test, flags = '') {
  write(`${name}.test.cjs`, test)
  const config = JSON.stringify({ rootDir: project.path(), testRegex: `/${name}\\.test\\.cjs$` })
  await project.run(`${tool('jest')} --config '${config}' ${flags}`)
}

/** Each runs the user's program in its own way, and gives its report. */
const TOOLCHAINS = {
  'Node, as ESM': () => imported('shop.mjs'),
  'Node, as CommonJS': () => required('shop.cjs'),
  'Node, where require cannot load ESM': () =>
    required('shop.cjs', '--no-experimental-require-module'),
  async 'Jest 29, with no transform settings'() {
    await jest(
      'shop',
      `it('shops', async () => require('node:fs').writeFileSync('jest.json', JSON.stringify(await require('./shop.cjs').report())), 60000)`,
    )
    return readFileSync(project.path('jest.json'), 'utf8')
  },
  async Vite() {
    await build({
      root: project.path(),
      configFile: false,
      logLevel: 'error',
      ssr: { noExternal: [/^@handcart/] },
      build: { ssr: 'shop.mjs', outDir: 'vite' },
    })
    return imported('vite/shop.js')
  },
  'webpack 5, from ESM': async () => required(await bundleWithWebpack('./shop.mjs', 'esm.cjs')),
  'webpack 5, from CommonJS': async () =>
    required(await bundleWithWebpack('./shop.cjs', 'cjs.cjs')),
}

it.each(Object.entries(TOOLCHAINS))('a shop runs under %s', async (_, run) => {
  const { ordered, html, errors } = JSON.parse(await run())
  expect(ordered, 'the purchase, as its webhook tells it').toEqual([[2, '36.00']])
  expect(html).toMatch(/^<p>Stoneware Mug<.*\$18\.00.*<\/p>$/)
  const entries = [...entriesOf('core').slice(1), ...entriesOf('react')]
  expect(errors, 'each entry throws the one HandcartError').toEqual(
    Object.fromEntries(entries.map(({ specifier }) => [basename(specifier), true])),
  )
})

it("a browser's entries load in Jest's jsdom", async () => {
  const names = [...entriesOf('core'), ...entriesOf('react')]
    .map(({ specifier }) => specifier)
    .filter((name) => !name.endsWith('/webhooks'))
  await jest(
    'jsdom',
    `it.each(${JSON.stringify(names)})('%s', (name) => expect(require(name)).not.toEqual({}))`,
    `--env "${inPackage('conformance', 'node_modules/jest-environment-jsdom')}"`,
  )
})

it("a shop runs on the sandbox in the manual's jsdom environment", async () => {
  const page = readFileSync(`${CHECKOUT}/docs/testing.md`, 'utf8')
  const [source] = /\/\/ jsdom-with-fetch\.cjs.*?(?=^```)/ms.exec(page)
  const installed = inPackage('conformance', 'node_modules/jest-environment-jsdom')
  write('jsdom-with-fetch.cjs', source.replace('jest-environment-jsdom', installed))
  await jest(
    'with-fetch',
    `it('shops', async () => {
      const { createClient, oauthStrategy } = require('@handcart/core')
      const { createCatalog } = require('@handcart/core/storefront')
      const { clientId, fetch } = await require('@handcart/sandbox').createSandbox()
      const catalog = createCatalog(createClient({ auth: oauthStrategy({ clientId }), fetch }))
      expect((await catalog.getProduct({ slug: 'stoneware-mug' })).name).toBe('Stoneware Mug')
    }, 60000)`,
    '--env ./jsdom-with-fetch.cjs',
  )
})

it('Next builds a page from every entry', async () => {
  await project.run('npx --no next build', { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' })
  expect(readFileSync(project.path('.next/server/app/index.html'), 'utf8')).toMatch(
    /<h1>Stoneware Mug<\/h1>.*\$18\.00/,
  )
})

describe('an app that mixes builds', () => {
  const mixed = async (flags = '') => JSON.parse(await project.run(`node ${flags} mixed.mjs`))
  const agreed = { errorsMatch: true, hooksFindProvider: true }

  it('gets the same class from import and require', async () => {
    expect(await mixed()).toEqual({ ...agreed, sameClass: true })
  })

  it('still recognises errors and the provider where it has two copies', async () => {
    expect(await mixed('--no-experimental-require-module')).toEqual({ ...agreed, sameClass: false })
  })
})
