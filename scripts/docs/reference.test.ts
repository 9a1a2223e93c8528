import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Logger, LogLevel } from 'typedoc'
import { expect, it } from 'vitest'
import { folderWith, root } from '../test/folder'
import { buildReference } from './reference'

const HIDES = 'interface Hidden { a: 1 }\nexport function open(hidden: Hidden): void {}'

async function build(source, internal = []) {
  const folder = folderWith({
    'package.json': '{ "name": "workspace" }',
    'typedoc.json': readFileSync(join(root, 'typedoc.json'), 'utf8'),
    'tsconfig.json': '{ "compilerOptions": { "lib": ["ES5"], "types": [] } }',
    'packages/a/package.json': '{ "name": "a", "exports": { ".": "", "./package.json": "" } }',
    'packages/a/src/index.ts': 'export const one = 1',
    'packages/b/package.json': '{ "name": "b", "exports": { "./deep": "" } }',
    'packages/b/src/deep/index.ts': source,
  })
  const warnings = []
  class Recorder extends Logger {
    log(message, level) {
      super.log(message, level)
      if (level >= LogLevel.Warn) warnings.push(message)
    }
  }
  const clean = await buildReference(folder, { a: [], b: internal }, new Recorder())
  return { clean, warnings, modules: readdirSync(join(folder, 'docs/api/modules')) }
}

it('gives each entry a page under the name that users import', async () => {
  expect(await build(HIDES, ['Hidden'])).toEqual({
    clean: true,
    warnings: [],
    modules: ['a.html', 'b_deep.html'],
  })
})

it.each([
  ['an unexported type', HIDES, [], 'Hidden'],
  ['a broken link', '/** See {@link Gone}. */\nexport const two = 2', [], 'Gone'],
  ['an exception that is no longer needed', 'export const two = 2', ['Stale'], 'Stale'],
])('fails on %s', async (_, source, internal, name) => {
  expect(await build(source, internal)).toMatchObject({
    clean: false,
    warnings: [expect.stringContaining(name)],
  })
})
