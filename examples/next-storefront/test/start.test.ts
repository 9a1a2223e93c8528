import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'

const inApp = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url))

// A developer's own file could supply the client id.
it.skipIf(existsSync(inApp('.env.local')))('refuses a base URL without a client id', () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [inApp('start.mjs')], {
    env: { ...process.env, WIX_CLIENT_ID: '', WIX_BASE_URL: 'http://127.0.0.1:4010' },
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toContain('Cannot start: WIX_BASE_URL needs WIX_CLIENT_ID beside it')
})
