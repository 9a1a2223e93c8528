import { mkdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { describe, expect, it, onTestFinished } from 'vitest'
import { problemsIn, readPath } from '../../test/read'
import { handcart, inFolder, openStore } from '../../test/run'
import { openSandboxWithFile } from '../sandbox'

const png = (text) => Buffer.concat([Buffer.from('89504e470d0a1a0aff', 'hex'), Buffer.from(text)])
const SHEET = 'Name,Price,Photo\nJug,8,jug.png;photos/side.png\nCup,4,Photos\\COPY.PNG'
const FILES = {
  'jug.png': png('jug'),
  'photos/side.png': png('side'),
  'photos/copy.png': png('jug'),
}

/** Saves a sheet with files beside it, in a folder that has a parent of its own. */
function save(text, files = FILES) {
  const path = inFolder('shop/sheet.csv')
  for (const [name, content] of Object.entries({ 'sheet.csv': text, ...files })) {
    mkdirSync(dirname(join(path, '..', name)), { recursive: true })
    writeFileSync(join(path, '..', name), content)
  }
  return path
}

async function picturesShown({ clientId, fetch }, slug) {
  const client = createClient({ auth: oauthStrategy({ clientId }), fetch })
  const { images } = await createCatalog(client).getProduct({ slug })
  return Promise.all(
    images.map(async ({ url }) => Buffer.from(await (await fetch(url)).arrayBuffer())),
  )
}

const uploads = ({ requests }) => requests.filter(({ path }) => path.startsWith('/upload/'))

describe.each(['v1', 'v3'])('on Catalog %s', (catalog) => {
  it('an import uploads each picture once, and only after a yes', async () => {
    const { sandbox, run } = await openStore({ catalog, products: [] })
    const path = save(SHEET)
    const { stderr } = await run(['catalog', 'import', path], { input: 'n\n' })
    expect([stderr.includes('uploads 2 pictures'), uploads(sandbox)]).toEqual([true, []])

    expect((await run(['catalog', 'import', path, '--yes'])).code).toBe(0)
    expect(await picturesShown(sandbox, 'jug')).toEqual([png('jug'), png('side')])
    expect(await picturesShown(sandbox, 'cup')).toEqual([png('jug')])
    expect((await run(['catalog', 'import', path, '--yes'])).stdout).toContain('2 unchanged')
    expect(uploads(sandbox).map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      undefined,
    ])
  })

  it('a sandbox shows the pictures of its file', async () => {
    const { sandbox } = await openSandboxWithFile({ catalog }, save(SHEET), {})
    expect(await picturesShown(sandbox, 'jug')).toEqual([png('jug'), png('side')])
  })
})

it('finds an upload whose answer was lost, among more than a page of files', async () => {
  const pictures = Array.from({ length: 100 }, (_, index) => ({
    id: `p${index}~mv2.png`,
    name: 'other.png',
    type: 'image/png',
    bytes: png('other'),
  }))
  const { sandbox, run } = await openStore({ catalog: 'v3', products: [], pictures })
  const args = [
    'catalog',
    'import',
    save('Name,Price,Photo\nJug,8,jug.png;photos/side.png'),
    '--yes',
  ]
  sandbox.faults.add({ path: /^\/upload\//, status: 502, after: true })
  const { code, stderr } = await run(args)
  expect([code, sandbox.catalog.products()]).toEqual([1, []])
  expect(stderr).toMatch(/^The upload of \w+-\w+\.png failed: Wix answered with status 502\./)

  expect((await run(args)).code).toBe(0)
  expect(uploads(sandbox)).toHaveLength(2)
})

it('replaces a picture whose file has changed', async () => {
  const { sandbox } = await openSandboxWithFile({ quirks: false }, save(SHEET), {})
  const { url, close } = await sandbox.listen(0)
  onTestFinished(close)
  const env = { WIX_API_KEY: sandbox.apiKey, WIX_SITE_ID: sandbox.siteId, WIX_BASE_URL: url }
  const path = save(SHEET, { ...FILES, 'photos/side.png': png('new') })
  expect((await handcart(['catalog', 'import', path, '--yes'], { env })).stdout).toContain(
    '1 updated, 1 unchanged',
  )
  expect(await picturesShown(sandbox, 'jug')).toEqual([png('jug'), png('new')])
  expect(uploads(sandbox)).toHaveLength(1)
})

it('tells a long file name from a media id', async () => {
  const [file, id] = ['blue_ceramic_teapot_large.png', `a1b2c3_${'0f'.repeat(16)}~mv2.jpg`]
  const path = save(`Name,Photo\nPot,${file};${id}`, { [file]: png('pot') })
  const { drafts, pictures } = await readPath(path)
  expect(drafts[0].images).toEqual([{ url: pictures[0].standIn }, { url: id }])
})

it.each([
  ['../private.png', `is outside the file's folder`],
  ['..\\private.png', `is outside the file's folder`],
  ['link.png', `is outside the file's folder`],
  ['up/private.png', `is outside the file's folder`],
  ['.env', 'is no http(s) address, media id or JPEG'],
  ['notes.png', 'does not hold a JPEG'],
  ['folder.png', 'is not a file'],
  ['huge.png', 'is larger than 25 MB'],
  ['a_long_name_that_is_missing.png', 'There is no picture'],
])('does not read %s', async (cell, problem) => {
  const path = save(`Name,Photo\nJug,${cell}`, {
    '../private.png': png('private'),
    '.env': 'KEY=1',
    'notes.png': 'KEY=1',
    'folder.png/a': '',
    'huge.png': png(''),
  })
  const beside = (name) => join(path, '..', name)
  symlinkSync(beside('../private.png'), beside('link.png'))
  symlinkSync(beside('..'), beside('up'))
  truncateSync(beside('huge.png'), 25_000_001)
  const problems = await problemsIn(readPath(path))
  expect(problems).toEqual([expect.stringContaining(problem)])
  expect(problems[0]).toMatch(/^Row 2, column Photo: /)
})
