import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, beforeEach, expect, it, vi } from 'vitest'
import { readSettings } from './settings.mjs'

const ID = '1b2c3d4e-aaaa-4000-8000-123456789abc'
const folder = mkdtempSync(join(tmpdir(), 'handcart-env-'))
afterAll(() => rmSync(folder, { recursive: true }))

beforeEach(() => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  return () => warn.mockRestore()
})

function read(contents: string | Buffer, environment = {}) {
  writeFileSync(join(folder, '.env'), contents)
  return readSettings(join(folder, '.env'), environment)
}

it('means the sandbox without a file, and with the example as it is', () => {
  const example = fileURLToPath(new URL('../../.env.example', import.meta.url))
  expect(readSettings(join(folder, 'none'), {})).toEqual({ port: 5173, catalog: 'v3' })
  expect(console.warn).not.toHaveBeenCalled()
  expect(readSettings(example, {})).toEqual({ port: 5173, catalog: 'v3' })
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
  expect(read(contents).clientId).toBe(ID)
  expect(console.warn).not.toHaveBeenCalled()
})

it.each([
  ['UTF-16', Buffer.from(`\ufeffWIX_CLIENT_ID=${ID}\r\n`, 'utf16le')],
  ['another name', `CLIENT_ID=${ID}`],
])('says that a file gives no client id: %s', (_, contents) => {
  expect(read(contents).clientId).toBeUndefined()
  expect(console.warn).toHaveBeenCalledExactlyOnceWith(
    expect.stringMatching(/\.env gives no client id.*UTF-8.*WIX_CLIENT_ID=<id>/),
  )
})

it('takes the catalog version in any case', () => {
  expect(read('SANDBOX_CATALOG=V1').catalog).toBe('v1')
})

it('puts the environment before the file', () => {
  expect(read('PORT=4000', { PORT: '4001' }).port).toBe(4001)
})

it.each([
  [`WIX_CLIENT_ID=“${ID}”`, /WIX_CLIENT_ID must be/],
  ['SANDBOX_CATALOG=v2', /SANDBOX_CATALOG must be v1 or v3/],
  ['PORT=70000', /PORT must be/],
  [`WIX_CLIENT_ID=${ID}\nWIX_BASE_URL=localhost:4010`, /WIX_BASE_URL must be a URL/],
  ['WIX_BASE_URL=http://localhost:4010', /needs WIX_CLIENT_ID/],
])('refuses %j', (contents, message) => {
  expect(() => read(contents)).toThrow(message)
})

it('refuses an API key in place of the client id, without repeating it', () => {
  expect(() => read('WIX_CLIENT_ID=IST.secret')).toThrow(/^WIX_CLIENT_ID must be(?!.*secret)/)
})
