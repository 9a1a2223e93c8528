import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { readSettings } from './settings'

const ID = '1b2c3d4e-aaaa-4000-8000-123456789abc'
const folder = mkdtempSync(join(tmpdir(), 'handcart-env-'))
afterAll(() => rmSync(folder, { recursive: true }))

const stderr = { write: vi.fn() }
beforeEach(() => {
  stderr.write.mockClear()
  rmSync(join(folder, '.env.local'), { force: true })
})

function read(contents: string | Buffer, env = {}) {
  writeFileSync(join(folder, '.env'), contents)
  return readSettings(folder, { env, stderr })
}

it('means the sandbox without a file, and with an example as it is', () => {
  expect(readSettings(join(folder, 'none'), { env: {}, stderr })).toEqual({ version: 'v3' })
  for (const example of ['../../every-template/.env.example', '../../../../.env.example'])
    expect(read(readFileSync(new URL(example, import.meta.url)))).toEqual({ version: 'v3' })
  expect(stderr.write).not.toHaveBeenCalled()
})

it.each([
  ['plain', `WIX_CLIENT_ID=${ID}`],
  ['CRLF and a byte order mark', `\ufeffWIX_CLIENT_ID=${ID}\r\n`],
  ['export, spaces, quotes and a comment', ` export WIX_CLIENT_ID = "${ID}" # ours`],
  ['a title above it', `My shop\nWIX_CLIENT_ID=${ID}`],
  ['a colon', `WIX_CLIENT_ID: ${ID}`],
  ['lower case', `wix_client_id=${ID}`],
  ['a line added below the empty one', `WIX_CLIENT_ID=\nOTHER=a b\nWIX_CLIENT_ID=${ID}`],
])('reads the client id: %s', (_, contents) => {
  expect(read(contents).store?.clientId).toBe(ID)
  expect(stderr.write).not.toHaveBeenCalled()
})

it.each([
  ['UTF-16', Buffer.from(`\ufeffWIX_CLIENT_ID=${ID}\r\n`, 'utf16le')],
  ['another name', `CLIENT_ID=${ID}`],
])('says that a file gives no client id: %s', (_, contents) => {
  expect(read(contents).store?.clientId).toBeUndefined()
  expect(stderr.write).toHaveBeenCalledExactlyOnceWith(
    expect.stringMatching(/\.env gives no client id.*UTF-8.*WIX_CLIENT_ID=<id>/),
  )
})

it('takes the catalog version in any case', () => {
  expect(read('SANDBOX_CATALOG=V1').version).toBe('v1')
})

it('puts the environment before .env.local, and that before .env', () => {
  writeFileSync(join(folder, '.env.local'), 'port: 4002')
  expect(read('PORT=4000').port).toBe(4002)
  expect(read('PORT=4000', { PORT: '4001' }).port).toBe(4001)
})

it.each([
  [`WIX_CLIENT_ID=“${ID}”`, /WIX_CLIENT_ID must be/],
  ['SANDBOX_CATALOG=v2', /SANDBOX_CATALOG must be v1 or v3/],
  ['PORT=70000', /PORT must be/],
  [`WIX_CLIENT_ID=${ID}\nWIX_BASE_URL=localhost:4010`, /WIX_BASE_URL must be an http/],
  ['WIX_BASE_URL=http://localhost:4010', /needs WIX_CLIENT_ID/],
])('refuses %j', (contents, message) => {
  expect(() => read(contents)).toThrow(message)
})

it('refuses an API key in place of the client id, without repeating it', () => {
  expect(() => read('WIX_CLIENT_ID=IST.secret')).toThrow(/^WIX_CLIENT_ID must be(?!.*secret)/)
})
