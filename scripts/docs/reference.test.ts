import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Logger, LogLevel } from 'typedoc'
import { expect, it } from 'vitest'
import { folderWith, root } from '../test/folder'
import { buildReference } from './reference'

const HIDES = 'interface Hidden { a: 1 }\nexport function open(hidden: Hidden): void {}'

async function build(source) {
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
  const clean = await buildReference(folder, ['a', 'b'], new Recorder())
  return { clean, warnings, pages: readdirSync(join(folder, 'docs/api'), { recursive: true }) }
}

// One build, as the plugin for unexported types loads once in a process.
it('has pages for entries and unexported types, and fails on a broken link', async () => {
  expect(await build(`${HIDES}\n/** See {@link Gone}. */\nexport const two = 2`)).toEqual({
    clean: false,
    warnings: [expect.stringContaining('Gone')],
    pages: expect.arrayContaining([
      join('modules', 'a.html'),
      join('modules', 'b_deep.html'),
      expect.stringMatching(/Hidden\.html$/),
    ]),
  })
})
