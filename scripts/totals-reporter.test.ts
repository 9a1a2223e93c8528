import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { folderWith, root } from './test/folder'

const PASSES = "it('a', () => {}); describe('b', () => { it('c', () => {}) })"
const THROWS = "() => { throw new Error('planted') }"

it.each([
  ['2 passed, 0 failed', 0, ''],
  ['2 passed, 1 failed, 2 skipped', 1, `it('d', ${THROWS}); it.skip('e', () => {}); it.todo('f')`],
  [
    'The browser tests were skipped: install Chromium, or set CHROMIUM_PATH.',
    0,
    "describe.skip('d (needs Chromium)', () => { it('e', () => {}) })",
  ],
  ['2 passed, 1 failed', 1, "import './missing'"],
  [
    '2 passed, 1 failed, 1 skipped',
    1,
    `describe('d', () => { beforeAll(${THROWS}); it('e', () => {}) })`,
  ],
  [
    '3 passed, 1 failed',
    1,
    `it('d', () => new Promise((end) => { setTimeout(${THROWS}); setTimeout(end, 9) }))`,
  ],
])('ends with "%s"', (line, exitCode, more) => {
  const cwd = folderWith({
    'vitest.config.mjs': `
      import config from ${JSON.stringify(join(root, 'vitest.config.ts'))}
      export default { test: { globals: true, reporters: config.test.reporters } }`,
    'a.test.js': PASSES,
    ...(more && { 'b.test.js': more }),
  })
  const vitest = join(root, 'node_modules/vitest/vitest.mjs')
  const { stdout, status } = spawnSync(process.execPath, [vitest, 'run'], { cwd, encoding: 'utf8' })
  expect(stdout).toContain('Duration')
  expect([stdout.trimEnd().split('\n').at(-1), status]).toEqual([line, exitCode])
})
