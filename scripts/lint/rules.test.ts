import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { describe, expect, it } from 'vitest'
import { folderWith, root } from '../test/folder'

const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome')
const CORE = 'packages/core/src'
const SERVICES = ['ecom', 'stores', 'identity', 'redirects']
const BASICS = ['errors', 'values', 'async', 'money']
const BELOW = [...BASICS, 'http', 'auth', 'query', ...SERVICES]

const MAY_IMPORT = {
  errors: [],
  values: ['errors'],
  async: ['errors'],
  money: ['errors'],
  http: BASICS,
  auth: [...BASICS, 'http'],
  query: [...BASICS, 'http'],
  client: [...BASICS, 'http', 'auth'],
  context: [...BASICS, 'http', 'client', 'node:fs', 'node:fs/promises'],
  ...Object.fromEntries(SERVICES.map((service) => [service, BELOW])),
  webhooks: [...BELOW, 'jose/jwt/verify'],
  storefront: [...BELOW, 'client'],
  server: [...BELOW, 'client', 'storefront'],
  merchant: [...BELOW, 'client'],
}
const FOLDERS = Object.keys(MAY_IMPORT)

/** Lints planted files with the repository's settings, and gives the places that break `rule`. */
function violations(rule, files) {
  const settings = ['biome.json', '.gitignore', 'scripts/lint/return-types.grit']
  const cwd = folderWith({
    ...Object.fromEntries(settings.map((path) => [path, readFileSync(join(root, path), 'utf8')])),
    'package.json': '{}',
    ...files,
  })
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [biome, 'lint', '--reporter=github', '--max-diagnostics=none'],
    { cwd, encoding: 'utf8' },
  )
  expect(status, stderr).toBe(1)
  return [...stdout.matchAll(/^::error title=(.+?),file=(.+?),line=(\d+)/gm)]
    .filter(([, title]) => title.endsWith(rule))
    .map(([, , file, line]) => `${relative(cwd, file)}:${line}`)
    .sort()
}

/** Plants each `[file, source, allowed]` import, and expects the others to be refused. */
function expectImports(cases) {
  const files = {}
  const places = cases.map(([file, source]) => {
    files[file] = `${files[file] ?? ''}export type * from '${source}'\n`
    return `${file}:${files[file].split('\n').length - 1}`
  })
  const refused = new Set(violations('noRestrictedImports', files))
  expect(cases.filter(([, , allowed], index) => allowed === refused.has(places[index]))).toEqual([])
}

describe('the import direction', () => {
  it('places every folder of core', () => {
    const found = readdirSync(join(root, CORE), { withFileTypes: true })
    const folders = found.filter((entry) => entry.isDirectory()).map(({ name }) => name)
    expect(folders.sort()).toEqual(FOLDERS.toSorted())
  })

  it('holds between all folders of core, however the path is written', () => {
    expectImports(
      FOLDERS.flatMap((from) =>
        FOLDERS.filter((to) => to !== from).flatMap((to) => {
          const allowed = MAY_IMPORT[from].includes(to)
          return [
            [`${CORE}/${from}/a.ts`, `../${to}/b`, allowed],
            [`${CORE}/${from}/deep/a.ts`, `../../${to}/deep/b`, allowed],
            ...(allowed ? [] : [[`${CORE}/${from}/a.ts`, `../${to}`, false]]),
          ]
        }),
      ),
    )
  })

  it('keeps jose in webhooks, Node in context, and all else out of core', () => {
    const outside = [
      'jose',
      'jose/jwt/verify',
      'node:fs',
      'node:fs/promises',
      'fs',
      'react',
      '@handcart/core',
    ]
    const around = ['../index', '../../../react/src/a', '../../../sandbox/src/a']
    expectImports(
      [...FOLDERS, 'unplaced'].flatMap((from) => [
        [`${CORE}/${from}/a.ts`, './b', true],
        ...[...outside, ...around].map((source) => [
          `${CORE}/${from}/a.ts`,
          source,
          MAY_IMPORT[from]?.includes(source) ?? false,
        ]),
      ]),
    )
  })

  it('holds between the packages, and spares tests', () => {
    expectImports([
      ['packages/react/src/a.ts', '@handcart/core/storefront', true],
      ['packages/react/src/a.ts', '@handcart/core/webhooks', false],
      ['packages/react/src/a.ts', '@handcart/core/src/http/url', false],
      ['packages/react/src/a.ts', '../../core/src/http/url', false],
      ['packages/react/src/a.ts', '../../../examples/storefront/src/a', false],
      ['packages/react/src/a.ts', '@handcart/sandbox', false],
      ['packages/react/src/a.ts', 'node:fs', false],
      ['packages/sandbox/src/a.ts', 'hono', true],
      ['packages/sandbox/src/a.ts', '@handcart/core', false],
      ['packages/sandbox/src/a.ts', '@handcart/core/ecom', false],
      ['packages/sandbox/src/a.ts', '../../core/src/http/url', false],
      ['examples/shop/src/a.tsx', '@handcart/react/queries', true],
      ['examples/shop/src/a.tsx', '@handcart/core/dist/index.js', false],
      ['examples/shop/src/a.tsx', '../../../packages/core/src/http/url', false],
      ['scripts/docs/a.ts', '../../packages/core/src/http/url', false],
      [`${CORE}/http/a.test.ts`, '../storefront/b', true],
      [`${CORE}/http/a.test-d.ts`, '../storefront/b', true],
      [`${CORE}/webhooks/test/a.ts`, 'node:http', true],
    ])
  })

  it('allows no cycle', () => {
    const found = violations('noImportCycles', {
      [`${CORE}/ecom/a.ts`]: "import { b } from '../stores/b'\nexport const a = () => b",
      [`${CORE}/stores/b.ts`]: "import { a } from '../ecom/a'\nexport const b = () => a",
    })
    expect(found).toEqual([`${CORE}/ecom/a.ts:1`, `${CORE}/stores/b.ts:1`])
  })
})

it('asks for return types on functions outside tests', () => {
  const code = [
    'export function typed(): void {}',
    'export function guard(value: unknown): value is string { return !!value }',
    'export function bare() {}',
    'export async function generic<Value>(value: Value) { return value }',
    'export default function Page() {}',
  ].join('\n')
  const found = violations('plugin', {
    [`${CORE}/http/a.ts`]: code,
    [`${CORE}/http/a.test.ts`]: code,
    'examples/shop/a.tsx': code,
  })
  expect(found).toEqual(
    ['examples/shop/a.tsx', `${CORE}/http/a.ts`].flatMap((file) =>
      [3, 4, 5].map((line) => `${file}:${line}`),
    ),
  )
})
