import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { importSPKI, jwtVerify } from 'jose'
import { expect, it, onTestFinished, vi } from 'vitest'
import { parseCommand, runCommand } from './command'
import { credentials } from './kernel/credentials'

it('turns every flag into its option', () => {
  const line = `--port 0 --catalog v3 --products 5 --currency EUR --email-verification
    --owner-approval --captcha --second-factor --merge-carts --no-cart-v1 --latency 20
    --redirect-uri app://a --redirect-uri app://b --redirect-domain a.example --rate-limit 9`
  expect(parseCommand(line.split(/\s+/))).toEqual({
    help: false,
    port: 0,
    options: {
      catalog: 'v3',
      productCount: 5,
      currency: 'EUR',
      emailVerification: true,
      ownerApproval: true,
      captcha: true,
      secondFactor: true,
      mergeCartsAtLogin: true,
      cartV1: false,
      latency: 20,
      redirectUris: ['app://a', 'app://b'],
      redirectDomains: ['a.example'],
      rateLimit: { requests: 9, perMs: 60_000 },
    },
  })
})

it('prints help without listening', async () => {
  const print = vi.fn()
  expect(await runCommand(['-h'], print)).toBeUndefined()
  expect(print.mock.lastCall?.[0]).toContain('Usage: handcart-sandbox')
})

it('prints a URL and a client id that work, and refuses a port that is taken', async () => {
  const print = vi.fn()
  const listener = await runCommand(['--port', '0'], print)
  onTestFinished(() => listener?.close())
  const [, url = '', clientId] =
    /URL +(\S+)\s+Client id +(\S+)/.exec(print.mock.lastCall?.[0]) ?? []
  const body = JSON.stringify({ clientId, grantType: 'anonymous' })
  expect((await fetch(`${url}/oauth2/token`, { method: 'POST', body })).status).toBe(200)

  const { port } = new URL(url)
  await expect(runCommand(['--port', port], print)).rejects.toThrow(
    `Port ${port} is already in use`,
  )
})

it('delivers events that its printed key verifies, and prints each answer', async () => {
  const tokens = []
  const receiver = createServer(async (request, response) => {
    tokens.push(await text(request))
    response.end()
  }).listen(0, '127.0.0.1')
  await once(receiver, 'listening')
  const print = vi.fn()
  const target = `http://127.0.0.1:${receiver.address().port}/`
  const listener = await runCommand(['--port', '0', '--webhook', target], print)
  onTestFinished(() => Promise.all([listener.close(), receiver.close()]))
  const [key] = /-----BEGIN.*/s.exec(print.mock.lastCall[0])

  await fetch(`${listener.url}/stores/v1/collections`, {
    method: 'POST',
    headers: { authorization: credentials.apiKey, 'wix-site-id': credentials.siteId },
    body: JSON.stringify({ collection: { name: 'New' } }),
  })
  await vi.waitFor(() => expect(print.mock.lastCall[0]).toMatch(/CollectionCreated: 200$/), 10_000)
  await expect(jwtVerify(tokens[0], await importSPKI(key, 'RS256'))).resolves.toBeDefined()
})

it.each([
  [['--port', 'http'], '--port must be a whole number, not "http"'],
  [['--port', '70000'], 'port must be a whole number from 0 to 65535'],
  [['--webhook', 'localhost:3000'], '--webhook must be an http(s) URL'],
  [['--catalog', 'v2'], "catalog must be 'v1' or 'v3'"],
  [['--prot', '1'], "Unknown option '--prot'"],
])('refuses %j', async (args, message) => {
  await expect(runCommand(args, vi.fn())).rejects.toThrow(message)
})
