import { spawn } from 'node:child_process'
import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { CHECKOUT, entriesOf, inPackage, PUBLISHED, readManifest } from './packages'
import { createProject, installTarballs, USER_ENVIRONMENT } from './project'

const PEERS = ['react', 'react-dom', '@tanstack/react-query', '@types/react', '@types/react-dom']
const TSC = 'npx --no tsc -- --strict --skipLibCheck false --target es2022'

const project = createProject()
const tool = (name) => inPackage('conformance', 'node_modules/.bin', name)
const installed = (name, file = '') => project.path('node_modules/@handcart', name, file)
const tarball = (name) =>
  project.path('vendor', `handcart-${name}-${readManifest(inPackage(name)).version}.tgz`)
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile())

beforeAll(async () => {
  const versions = readManifest(inPackage('react')).devDependencies
  const others = [...PEERS, 'typescript'].map((name) => `"${name}@${versions[name]}"`)
  await project.run(`npm install --prefer-offline ${others.join(' ')}`)
  await installTarballs(project)
  for (const name of ['shop.mts', 'shop.cts']) {
    copyFileSync(new URL('consumer/shop.ts', import.meta.url), project.path(name))
  }
})
afterAll(project.remove)

describe.each(PUBLISHED)('the %s tarball', (name) => {
  it('passes publint --strict', async () => {
    const report = await project.run(`"${tool('publint')}" run "${tarball(name)}" --strict`)
    expect(report).not.toMatch(/Errors:|Warnings:/)
  })

  // The default profile adds node10 resolution, which knows no subpath exports.
  it('passes attw', async () => {
    const report = await project.run(`"${tool('attw')}" "${tarball(name)}" --profile node16`)
    for (const { specifier } of entriesOf(name)) expect(report).toContain(`"${specifier}"`)
  })

  it('holds the build, the licence and nothing stray', () => {
    const expected = /^(dist\/[\w-]+\.(c?js|d\.c?ts)|package\.json|LICENSE|(README|CHANGELOG)\.md)$/
    expect(filesIn(installed(name)).filter((file) => !expected.test(file))).toEqual([])
    expect(readFileSync(installed(name, 'LICENSE'), 'utf8')).toBe(
      readFileSync(join(CHECKOUT, 'LICENSE'), 'utf8'),
    )
  })
})

describe('a strict TypeScript program', () => {
  it('compiles under bundler resolution', async () => {
    const flags = '--module esnext --moduleResolution bundler --noEmit'
    expect(await project.run(`${TSC} ${flags} shop.mts`)).toBe('')
  })

  it('compiles under node16 resolution, as ESM and as CommonJS', async () => {
    expect(await project.run(`${TSC} --module node16 --noEmit shop.mts shop.cts`)).toBe('')
  })
})

describe.each([
  ['ESM', 'shop.mts', 'shop.mjs'],
  ['CommonJS', 'shop.cts', 'shop.cjs'],
])('from %s', (_, source, program) => {
  let report = {}
  beforeAll(async () => {
    await project.run(`${TSC} --module node16 --noCheck ${source}`)
    report = JSON.parse(await project.run(`node ${program}`))
  })

  it('a purchase completes, and its webhook verifies', () => {
    expect(report.ordered).toEqual([[2, '36.00']])
  })

  it('React renders a prefetched product on the server', () => {
    expect(report.html).toMatch(/^<p>Stoneware Mug<.*\$18\.00.*<\/p>$/)
  })

  it('every entry throws the one HandcartError class', () => {
    const entries = [...entriesOf('core').slice(1), ...entriesOf('react')]
    const verdicts = entries.map(({ specifier }) => [basename(specifier), true])
    expect(report.errors).toEqual(Object.fromEntries(verdicts))
  })
})

it.each(['js', 'cjs'])('"use client" opens index.%s of React, and not its queries', (extension) => {
  const read = (entry) => readFileSync(installed('react', `dist/${entry}.${extension}`), 'utf8')
  expect(read('index')).toMatch(/^"use client";/)
  expect(read('queries')).not.toContain('use client')
})

it('the handcart-sandbox command serves a store', async () => {
  const command = spawn(project.path('node_modules/.bin/handcart-sandbox'), ['--port', '0'], {
    env: USER_ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void command.kill())
  let url = ''
  for await (const line of createInterface(command.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? ''
    if (url) break
  }
  const response = await fetch(`${url}/sandbox/mailbox`)
  expect(response.status).toBe(200)
})

it('core installs as two packages, in at most 3 MB', async ({ annotate }) => {
  const alone = createProject()
  onTestFinished(alone.remove)
  await alone.run(`npm install --prefer-offline "${tarball('core')}"`)

  const { packages } = JSON.parse(readFileSync(alone.path('package-lock.json'), 'utf8'))
  expect(Object.keys(packages)).toEqual(['', 'node_modules/@handcart/core', 'node_modules/jose'])
  const bytes = filesIn(alone.path('node_modules'))
    .map((file) => statSync(alone.path('node_modules', file)).size)
    .reduce((sum, size) => sum + size)
  await annotate(`${bytes} bytes`)
  expect(bytes).toBeLessThanOrEqual(3_000_000)
})
