import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { expect, it } from 'vitest'

const cwd = new URL('..', import.meta.url)
const withoutIds = (text: string) => text.replace(/ as [\w-]{11,}/g, ' as <id>')

it('prints what the README shows', async () => {
  const { stdout, stderr } = await promisify(execFile)('npm', ['run', '-s', 'demo'], { cwd })
  const shown = /```text\n([^`]+)```/.exec(await readFile(new URL('README.md', cwd), 'utf8'))?.[1]

  expect(stderr).toBe('')
  expect(withoutIds(stdout)).toBe(shown)
})
