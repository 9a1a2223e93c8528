import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import { parseEnv } from 'node:util'
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { orders } from '@handcart/core/ecom'
import { buyNow, createCatalog } from '@handcart/core/storefront'
import { createWebhooks, toNodeHandler } from '@handcart/core/webhooks'
import { Command } from 'commander'
import { expect, it, onTestFinished, vi } from 'vitest'
import { V1_FILE } from '../../test/files'
import { fileWith, handcart, inFolder } from '../../test/run'
import { optionsOf, withSandboxFlags } from './sandbox-flags'

it.each([
  [[], 'v3'],
  [['--catalog', 'V1'], 'v1'],
])("serves a file's products with %j until Ctrl-C", async (flags, version) => {
  const interruption = new AbortController()
  let ended: Promise<{ code: number }>
  const { baseUrl, clientId } = await new Promise((resolve, reject) => {
    ended = handcart(['sandbox', fileWith(V1_FILE), '--port', '0', '--json', ...flags], {
      signal: interruption.signal,
      onOutput: (text) => resolve(JSON.parse(text)),
    })
    ended.then(reject)
  })
  const catalog = createCatalog(
    createClient({ auth: oauthStrategy({ clientId, storage: memoryStorage() }), baseUrl }),
  )
  const { items } = await catalog.listProducts({ sort: 'name-asc' })
  expect(items.map(({ name, price }) => [name, Number(price.amount)])).toEqual([
    ['Apron', 16.5],
    ['Café Kettle', 36.45],
  ])
  expect(await catalog.getVersion()).toBe(version)

  interruption.abort()
  expect((await ended).code).toBe(0)
  await expect(fetch(baseUrl)).rejects.toThrow('fetch failed')
})

it('starts empty, names its home page, and lets a guest read their order', async () => {
  const interruption = new AbortController()
  let output = ''
  const ended = handcart(['sandbox', '--empty', '--no-quirks', '--port', '0'], {
    signal: interruption.signal,
    onOutput: (text) => {
      output += text
    },
  })
  onTestFinished(async () => {
    interruption.abort()
    await ended
  })
  await vi.waitFor(() => expect(output).toContain('WIX_INSTANCE_ID'), 20_000)
  expect(output).toContain('with 0 products')
  const home = await fetch(/home page is (\S+)/.exec(output)[1])
  expect([home.status, await home.text()]).toEqual([200, expect.stringContaining('<html')])

  const env = parseEnv(output.slice(output.indexOf('WIX_'))) as Record<string, string>
  const pot = fileWith('handle,fieldType,name,price\npot,PRODUCT,Pot,9')
  await handcart(['catalog', 'import', pot, '--yes'], { env })
  const auth = oauthStrategy({ clientId: env.WIX_CLIENT_ID, storage: memoryStorage() })
  const guest = createClient({ auth, baseUrl: env.WIX_BASE_URL, modules: { orders } })
  const { cartItem } = await createCatalog(guest).getProduct({ slug: 'pot' })
  const { url } = await buyNow(guest, cartItem, { thankYouUrl: `${env.WIX_BASE_URL}/thanks` })
  const paid = await fetch(url, {
    method: 'POST',
    body: new URLSearchParams({ payment: 'online' }),
  })
  const orderId = new URL(paid.url).searchParams.get('orderId')
  expect((await guest.orders.getOrder(orderId)).id).toBe(orderId)
})

it("prints the events' key as a setting, and the answer to each delivery", async () => {
  const receiver = createServer().listen(0, '127.0.0.1')
  await once(receiver, 'listening')
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`
  const interruption = new AbortController()
  let output = ''
  const ended = handcart(
    ['sandbox', '--port', '0', '--webhook', url, '--no-quirks', '--key-file', inFolder('key.pem')],
    {
      signal: interruption.signal,
      onOutput: (text) => {
        output += text
      },
    },
  )
  onTestFinished(async () => {
    interruption.abort()
    await ended
    receiver.close()
  })
  await vi.waitFor(() => expect(output).toContain('Events go to'), 20_000)

  const env = Object.fromEntries(
    [...output.matchAll(/^(WIX_\w+)=(\S+)$/gm)].map(([, name, value]) => [name, value]),
  )
  receiver.on('request', toNodeHandler(createWebhooks({ publicKey: env.WIX_PUBLIC_KEY }).handle))
  const newProduct = fileWith('handle,fieldType,name,price\npot,PRODUCT,Pot,9')
  await handcart(['catalog', 'import', newProduct, '--yes'], { env })
  await vi.waitFor(() => expect(output).toContain('product_created: 200'), 10_000)
})

it('keeps the key between restarts, in a file that Git and other users do not see', async () => {
  const start = (keyFile) =>
    handcart(
      [
        'sandbox',
        '--port',
        '0',
        '--json',
        '--webhook',
        'http://127.0.0.1:1',
        '--key-file',
        keyFile,
      ],
      { signal: AbortSignal.abort() },
    )
  const keyOf = async (keyFile) => JSON.parse((await start(keyFile)).stdout).publicKey
  const path = join(inFolder('.handcart'), 'key.pem')
  const key = await keyOf(path)
  expect(await keyOf(path)).toBe(key)
  expect(await keyOf(inFolder('other.pem'))).not.toBe(key)
  expect(readFileSync(join(dirname(path), '.gitignore'), 'utf8')).toBe('*\n')
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600)
})

it('leaves a key file that holds something else as it is', async () => {
  const path = fileWith('notes')
  const args = ['sandbox', '--webhook', 'http://127.0.0.1:1', '--key-file', path]
  expect(await handcart(args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds no private key'),
  })
  expect(readFileSync(path, 'utf8')).toBe('notes')
})

it('turns every flag into its option', () => {
  const line = `--products 5 --currency eur --email-verification --owner-approval --captcha
    --second-factor --merge-carts --no-cart-v1 --no-quirks --latency 20 --rate-limit 9
    --redirect-uri app://a --redirect-uri app://b --redirect-domain a.example`
  const command = withSandboxFlags(new Command()).parse(line.split(/\s+/), { from: 'user' })
  expect(optionsOf(command.opts())).toEqual({
    productCount: 5,
    currency: 'EUR',
    emailVerification: true,
    ownerApproval: true,
    captcha: true,
    secondFactor: true,
    mergeCartsAtLogin: true,
    cartV1: false,
    quirks: false,
    latency: 20,
    redirectUris: ['app://a', 'app://b'],
    redirectDomains: ['a.example'],
    rateLimit: { requests: 9, perMs: 60_000 },
  })
})

it.each([
  [['--port', 'eighty'], '--port must be'],
  [['catalog.csv', '--empty'], 'only one of'],
  [['--products', '3', '--empty'], 'only one of'],
  [['--latency', '-1'], '--latency must be'],
  [['--rate-limit', '0'], '--rate-limit must be'],
  [['--redirect-uri', 'callback'], 'absolute URLs'],
  [['--catalog', 'v2'], 'Allowed choices are v1, v3'],
  [['--currency', 'euros'], 'currency'],
  [['--webhook', 'localhost:3000'], '--webhook must be'],
])('refuses %j', async (flags, cause) => {
  expect(await handcart(['sandbox', ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  })
})
