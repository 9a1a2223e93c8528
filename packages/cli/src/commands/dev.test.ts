import { once } from 'node:events'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { parseEnv } from 'node:util'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { fileWith, handcart, inFolder } from '../../test/run'

const ID = '1b2c3d4e-aaaa-4000-8000-123456789abc'
const node = (script) => ['--', process.execPath, '--eval', script]
const SAVE_ENV = node("fs.writeFileSync('env.json', JSON.stringify(process.env))")
const savedEnv = () => JSON.parse(readFileSync('env.json', 'utf8'))

/** Answers with its environment, and with the paths that were posted to. */
const SERVER = node(`
  const posts = []
  http.createServer(async (request, response) => {
    if (request.method === 'POST') posts.push(request.url)
    response.end(JSON.stringify({ ...process.env, posts }))
  }).listen(process.env.PORT, 'localhost')`)

beforeEach(() => {
  const [before, folder] = [process.cwd(), inFolder('shop')]
  mkdirSync(folder)
  process.chdir(folder)
  return () => process.chdir(before)
})

async function serve(flags) {
  const stop = new AbortController()
  let output = ''
  const ended = handcart(['dev', ...flags, ...SERVER], {
    signal: stop.signal,
    onOutput: (text) => {
      output += text
    },
  })
  onTestFinished(async () => {
    stop.abort()
    await ended
  })
  await vi.waitFor(() => expect(output).toContain('Ctrl-C'), 20_000)
  const url = /Shop +(\S+)/.exec(output)[1]
  return { output, url, ask: async () => (await fetch(url)).json(), stop, ended }
}

it("serves a file's products beside the shop, off a busy port, until Ctrl-C ends both", async () => {
  const busy = createServer().listen(0, 'localhost')
  await once(busy, 'listening')
  onTestFinished(() => void busy.close())
  const { port } = busy.address()
  const file = fileWith('name,price\nCup,€4.50\nJug,€9')
  const flags = ['--catalog', file, '--currency', 'eur', '--port', `${port}`]
  const { output, url, ask, stop, ended } = await serve(flags)

  const { WIX_BASE_URL, WIX_SANDBOX } = await ask()
  const script = parseEnv(output.match(/export (.*)/)[1].replaceAll(' ', '\n'))
  expect((await handcart(['catalog', 'export'], { env: script })).stdout).toContain('Jug')
  expect(output).toContain(`Port ${port} is busy`)
  expect(output).toContain(`Sandbox  ${WIX_BASE_URL} (Catalog V3, 2 products)`)
  expect(WIX_SANDBOX).toBe('true')

  stop.abort()
  expect((await ended).code).toBe(0)
  for (const each of [url, WIX_BASE_URL]) await expect(fetch(each)).rejects.toThrow('fetch failed')
})

it("delivers the sandbox's events to the shop", async () => {
  const { ask } = await serve(['--webhook', '/api/webhooks'])
  const env = await ask()
  expect(env.WIX_PUBLIC_KEY).toContain('BEGIN PUBLIC KEY')
  await handcart(['catalog', 'import', fileWith('name,price\nCup,4'), '--yes'], { env })
  await vi.waitFor(async () => expect((await ask()).posts).toContain('/api/webhooks'), 10_000)
})

it('gives the shop the store that .env names, and no other host', async () => {
  writeFileSync('.env', `wix_client_id: ${ID}`)
  await handcart(['dev', '--catalog', 'unread.csv', ...SAVE_ENV], { env: { WIX_SANDBOX: 'true' } })
  expect(savedEnv()).toMatchObject({ WIX_CLIENT_ID: ID, WIX_BASE_URL: '', WIX_SANDBOX: '' })
})

it("keeps tests off the user's store and key", async () => {
  writeFileSync('.env', `WIX_CLIENT_ID=${ID}`)
  const { stdout } = await handcart(['dev', '--test', ...SAVE_ENV], { env: { WIX_API_KEY: 'own' } })
  const { WIX_CLIENT_ID, WIX_BASE_URL, WIX_API_KEY } = savedEnv()
  expect(WIX_BASE_URL).toMatch(/^http:\/\/127\.0\.0\.1:/)
  expect(WIX_CLIENT_ID).not.toBe(ID)
  expect(WIX_API_KEY).not.toBe('own')
  expect(stdout).toBe('')
})

it("ends with the command's exit code", async () => {
  expect((await handcart(['dev', '--test', ...node('process.exit(7)')])).code).toBe(7)
})

it.each([
  [['--', 'no-such-server'], /Cannot run no-such-server/],
  [['--webhook', 'api/webhooks', ...SAVE_ENV], /--webhook must be a path/],
  [['--catalog', 'gone.csv', ...SAVE_ENV], /Cannot read gone\.csv/],
])('refuses %j', async (args, message) => {
  expect(await handcart(['dev', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  })
})
