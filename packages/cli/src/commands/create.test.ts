import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeEach, describe, expect, it, vi } from 'vitest'
import { copyTemplates } from '../../copy-templates.mjs'
import { handcart, inFolder } from '../../test/run'
import { namesFor } from '../create/destination'

// The command runs as if a project had installed it, with this build of the templates.
const host = mkdtempSync(join(tmpdir(), 'handcart-host-'))
const installed = (name) => join(host, 'node_modules/@handcart', name)
vi.mock('../create/installation', async (original) => ({
  ...(await original()),
  ownFolder: () => installed('cli'),
}))
afterAll(() => rmSync(host, { recursive: true }))

function save(path, content) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}
const installFrom = (specifier) =>
  save(join(host, 'package.json'), JSON.stringify({ dependencies: { '@handcart/cli': specifier } }))

for (const name of ['cli', 'core', 'react', 'sandbox']) {
  const manifest = { name: `@handcart/${name}`, version: '1.2.3', files: ['dist'] }
  const forRepository = { scripts: { prepare: 'exit 1' } }
  save(join(installed(name), 'package.json'), JSON.stringify({ ...manifest, ...forRepository }))
  save(join(installed(name), 'dist/index.js'), '')
}
copyTemplates(join(installed('cli'), 'dist/templates'))

beforeEach(() => {
  installFrom('^1.2.3')
  const [before, folder] = [process.cwd(), inFolder('work')]
  mkdirSync(folder)
  process.chdir(folder)
  return () => process.chdir(before)
})

const ID = '1b2c3d4e-aaaa-4000-8000-123456789abc'
const PNG = Buffer.from('89504e470d0a1a0a', 'hex')
const create = (args, options?) => handcart(['create', '--no-install', ...args], options)
const read = (path) => readFileSync(path, 'utf8')
const manifestOf = (folder) => JSON.parse(read(join(folder, 'package.json')))
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort()

it.each(['vite', 'next', 'astro'])('writes a %s project that stands alone', async (template) => {
  const { code, stdout } = await create(['tea room', '--template', template.toUpperCase()])
  expect(code).toBe(0)
  expect(stdout).toContain('Next:\n  cd "tea room"\n  npm install\n  npm run dev\n')
  expect(manifestOf('tea room')).toMatchObject({
    name: 'tea-room',
    dependencies: { '@handcart/core': '^1.2.3' },
    devDependencies: { [template === 'vite' ? 'vite' : 'typescript']: expect.any(String) },
    scripts: { dev: expect.stringContaining(`-- ${template}`) },
  })
  expect(read('tea room/README.md')).toMatch(/^# Tea Room\n/)
  expect(read('tea room/.gitignore')).toContain('\n.env\n')

  for (const file of filesIn('tea room')) {
    const text = read(join('tea room', file))
    expect(text, file).not.toMatch(/workspace:|examples\/|repository|Hearth|Handcart Goods/)
    for (const [, path] of text.matchAll(/['"(](\.\.\/[^'")]*)/g))
      expect(join(dirname(file), path), file).not.toMatch(/^\.\./)
  }
})

describe('with a catalog', () => {
  it('copies the file and the pictures that it names, and nothing else', async () => {
    save('in/list.csv', 'name,price,image\nCup,4,Photos/cup.PNG\nMug,5,same.png\nJug,9,')
    for (const file of ['photos/cup.png', 'same.png', 'private.png']) save(join('in', file), PNG)
    const { stdout } = await create(['shop', '--catalog', 'in/list.csv'])
    expect(stdout).toContain('with 3 products in catalog/products.csv')
    expect(filesIn('shop/catalog')).toEqual(['photos/cup.png', 'products.csv', 'same.png'])
    expect(read('shop/catalog/products.csv')).toBe(read('in/list.csv'))
  })

  it('reads it in the shop as it was read here, in the currency of its column', async () => {
    save('list.csv', Buffer.from('name;price;currency\nCafé;1,250;eur', 'latin1'))
    await create(['shop', '--catalog', 'list.csv', '--encoding', 'latin1', '--decimal', 'point'])
    const flags = '--catalog catalog/products.csv --currency EUR --encoding latin1 --decimal point'
    const { dev, test } = manifestOf('shop').scripts
    for (const script of [dev, test]) expect(script).toContain(`handcart dev ${flags} `)
  })
})

it('puts the client id in .env, which Git ignores', async () => {
  await create(['shop', '--client-id', ` ${ID} `])
  expect(read('shop/.env')).toContain(`\nWIX_CLIENT_ID=${ID}\n`)
  expect(read('shop/.env.example')).not.toContain(ID)
})

it('fills an empty folder, and leaves one with a file as it is', async () => {
  mkdirSync('empty')
  expect((await create(['empty'])).code).toBe(0)
  save('used/.hidden', 'mine')
  expect(await create(['used'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('used holds files, such as .hidden'),
  })
  expect(filesIn('used')).toEqual(['.hidden'])
})

it.each([
  [['shop', '--template', 'nuxt'], /vite, next, astro/],
  [['shop', '--client-id', 'IST.secret'], /^--client-id must be(?!.*secret)/],
  [['shop', '--catalog', 'gone.csv'], /Cannot read gone\.csv/],
  [['shop', '--catalog', 'bad.csv'], /Row 2, column price/],
  [['shop', '--catalog', 'euros.csv'], /pass --currency/],
  [['shop', '--currency', 'euro; ls'], /currency/],
  [['bad.csv'], /a file is in the way/],
  [[], /No answer came/],
])('refuses %j, and writes nothing', async (args, message) => {
  save('bad.csv', 'name,price\nCup,cheap')
  save('euros.csv', 'name,price\nCup,€4')
  expect(await create(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) })
  expect(readdirSync('.').sort()).toEqual(['bad.csv', 'euros.csv'])
})

it('asks only for what is missing', async () => {
  expect((await create(['named'])).stderr).toBe('')

  const { stderr } = await create(['--template', 'next'], { input: '\n\n' })
  expect(stderr).toBe('Folder for the shop? [my-shop] CSV file of your products? [samples] ')
  expect(existsSync('my-shop/next.config.mjs')).toBe(true)

  save('my list.csv', 'name,price\nCup,4')
  const { stdout } = await create([], { input: "asked\nnuxt\n Astro\n'my list.csv'\n" })
  expect(stdout).toContain('Made asked from the astro template, with 1 product in')
})

describe('with an npm that only notes where it ran', () => {
  function npmThatEndsWith(code) {
    save('bin/npm', `#!/bin/sh\necho "$@" > ran\nexit ${code}`)
    chmodSync('bin/npm', 0o755)
    return { env: { PATH: join(process.cwd(), 'bin') } }
  }

  it('installs', async () => {
    const { code, stdout } = await handcart(['create', 'shop'], npmThatEndsWith(0))
    expect([code, read('shop/ran')]).toEqual([0, 'install\n'])
    expect(stdout).toContain('  cd shop\n  npm run dev\n')
  })

  it('keeps the shop when the install fails', async () => {
    const { code, stdout } = await handcart(['create', 'shop'], npmThatEndsWith(1))
    expect([code, manifestOf('shop').name]).toEqual([1, 'shop'])
    expect(stdout).toContain('  npm install\n')
  })

  it('leaves no half-written shop when packing fails', async () => {
    installFrom('file:vendor/handcart-cli-1.2.3.tgz')
    mkdirSync('empty')
    for (const folder of ['new', 'empty'])
      expect((await create([folder], npmThatEndsWith(1))).stderr).toContain('could not pack')
    expect([existsSync('new'), readdirSync('empty')]).toEqual([false, []])
  })
})

describe('installed from a tarball', () => {
  beforeEach(() => installFrom('file:vendor/handcart-cli-1.2.3.tgz'))

  it('gives the shop its own copy of each package', async () => {
    expect((await create(['shop'], { env: process.env })).code).toBe(0)
    const { dependencies, devDependencies } = manifestOf('shop')
    const own = Object.entries({ ...dependencies, ...devDependencies })
      .filter(([name]) => name.startsWith('@handcart/'))
      .map(([, specifier]) => specifier)
    expect(own.sort()).toEqual(filesIn('shop/vendor').map((file) => `file:vendor/${file}`))
    expect(own).toHaveLength(4)
  })

  it('names a package that it cannot copy', async ({ onTestFinished }) => {
    rmSync(join(installed('react'), 'dist'), { recursive: true })
    onTestFinished(() =>
      cpSync(join(installed('core'), 'dist'), join(installed('react'), 'dist'), {
        recursive: true,
      }),
    )
    expect((await create(['shop'])).stderr).toContain('needs a copy of @handcart/react')
    expect(existsSync('shop')).toBe(false)
  })
})

it.each([
  ['shops/my-shop/', 'my-shop', 'My Shop'],
  ["Zoë's <b>café", 'zoes-b-cafe', 'Zoës B Café'],
  ['חנות', 'shop', 'חנות'],
  ['$&', 'shop', 'Shop'],
])('names the shop in %s', (folder, packageName, shopName) => {
  expect(namesFor(folder)).toEqual({ packageName, shopName })
})
