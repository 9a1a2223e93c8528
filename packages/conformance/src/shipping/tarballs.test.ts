import { spawn } from 'node:child_process'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { parseEnv } from 'node:util'
import { describe, expect, inject, it, onTestFinished } from 'vitest'
import { checkLinks } from '../../../../scripts/docs/links'
import { CHECKOUT, entriesOf, inPackage, PUBLISHED, readManifest, tool } from './packages'
import { createProject, openProject, USER_ENVIRONMENT } from './project'

const TSC = 'npx --no tsc -- --strict --target es2022 --types node'

const project = openProject(inject('installedProject'))
const installed = (name, file = '') => project.path('node_modules/@handcart', name, file)
const tarball = (name) =>
  project.path('vendor', `handcart-${name}-${readManifest(inPackage(name)).version}.tgz`)
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile())

describe.each(PUBLISHED)('the %s tarball', (name) => {
  it('passes publint --strict', async () => {
    const report = await project.run(`${tool('publint')} run "${tarball(name)}" --strict`)
    expect(report).not.toMatch(/Errors:|Warnings:/)
  })

  it('holds the build, the licence and nothing stray', () => {
    const expected =
      /^(dist\/[\w./-]+\.(c?js|d\.c?ts)|package\.json|LICENSE|(README|CHANGELOG)\.md)$/
    const isTemplate = (file) => /^dist\/templates\/(?!.*(node_modules|\.env$))/.test(file)
    const isManual = (file) => name === 'core' && /^(docs\/[\w/-]+\.md|llms\.txt)$/.test(file)
    const files = filesIn(installed(name)).filter((file) => !isTemplate(file) && !isManual(file))
    expect(files.filter((file) => !expected.test(file))).toEqual([])
    expect(readFileSync(installed(name, 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(CHECKOUT, 'LICENSE'), 'utf8'),
    )
  })
})

describe('the installed manual', () => {
  const pagesIn = (folder) =>
    filesIn(folder).filter((file) => /^(reference\/)?[\w-]+\.md$/.test(file))
  const pages = pagesIn(installed('core', 'docs'))

  it('has every page and the changelog, each listed in llms.txt', () => {
    expect(pages.toSorted()).toEqual([...pagesIn(join(CHECKOUT, 'docs')), 'CHANGELOG.md'].sort())
    const index = readFileSync(installed('core', 'llms.txt'), 'utf8')
    expect(pages.filter((page) => !index.includes(`](docs/${page})`))).toEqual([])
  })

  it('has links that lead somewhere, as do the READMEs', () => {
    const all = [
      'core/llms.txt',
      ...pages.map((page) => `core/docs/${page}`),
      ...PUBLISHED.map((name) => `${name}/README.md`),
    ]
    expect(checkLinks(project.path('node_modules/@handcart'), all)).toEqual([])
  })
})

// The command has no entry to import.
it.each(PUBLISHED.filter((name) => name !== 'cli'))(
  '%s passes attw under every kind of module resolution',
  async (name) => {
    const report = await project.run(`${tool('attw')} "${tarball(name)}"`)
    for (const { specifier } of entriesOf(name)) expect(report).toContain(`"${specifier}"`)
  },
)

describe('a strict TypeScript program', () => {
  it('compiles under bundler resolution', async () => {
    const flags = '--module esnext --moduleResolution bundler --noEmit --skipLibCheck'
    expect(await project.run(`${TSC} ${flags} shop.mts`)).toBe('')
  })

  it('compiles under node resolution, which knows no exports', async () => {
    const flags =
      '--module commonjs --moduleResolution node --esModuleInterop --noEmit --skipLibCheck'
    expect(await project.run(`${TSC} ${flags} shop.ts`)).toBe('')
  })

  // This one also checks the declarations themselves, in both of their forms.
  it('compiles under node16 resolution, as ESM and as CommonJS', async () => {
    expect(await project.run(`${TSC} --module node16 --noEmit shop.mts shop.cts`)).toBe('')
  })
})

it.each(['*.js', '*.cjs', 'modules/*.js'])(
  '"use client" opens React and not its queries in %s',
  (files) => {
    const read = (entry) =>
      readFileSync(installed('react', `dist/${files.replace('*', entry)}`), 'utf8')
    expect(read('index')).toMatch(/^"use client";/)
    expect(read('queries')).not.toContain('use client')
  },
)

it('the handcart command imports a file into its own sandbox', async () => {
  writeFileSync(project.path('catalog.csv'), 'handle,fieldType,name,price\ncup,PRODUCT,Cup,4.5')
  const sandbox = spawn(project.path('node_modules/.bin/handcart'), ['sandbox', '--port', '0'], {
    env: USER_ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void sandbox.kill())
  const settings = {}
  for await (const line of createInterface(sandbox.stdout)) {
    Object.assign(settings, parseEnv(line))
    if (settings.WIX_SITE_ID) break
  }
  const output = await project.run(
    'node_modules/.bin/handcart catalog import catalog.csv --yes',
    settings,
  )
  expect(output).toContain('Done: 1 created')
})

it('core installs as two packages, in at most 3.75 MB', async ({ annotate }) => {
  const alone = createProject()
  onTestFinished(alone.remove)
  await alone.run(`npm install --prefer-offline "${tarball('core')}"`)

  const { packages } = JSON.parse(readFileSync(alone.path('package-lock.json'), 'utf8'))
  expect(Object.keys(packages)).toEqual(['', 'node_modules/@handcart/core', 'node_modules/jose'])
  const bytes = filesIn(alone.path('node_modules'))
    .map((file) => statSync(alone.path('node_modules', file)).size)
    .reduce((sum, size) => sum + size)
  await annotate(`${bytes} bytes`)
  expect(bytes).toBeLessThanOrEqual(3_750_000)
})
