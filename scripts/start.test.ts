import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { expect, it, onTestFinished } from 'vitest'
import { describeInBrowser, launchBrowser } from '../test/browser'

/** Runs the script beside a `.env`, until it is ready or has ended. */
async function start(envFile: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'handcart-start-'))
  writeFileSync(join(cwd, '.env'), envFile)
  // A developer's own settings must not point a test at their store.
  const env = {
    ...process.env,
    WIX_CLIENT_ID: '',
    WIX_BASE_URL: '',
    PORT: '',
    SANDBOX_CATALOG: '',
    NODE_ENV: undefined,
  }
  const script = fileURLToPath(new URL('start.mjs', import.meta.url))
  const child = spawn(process.execPath, [script], { cwd, env })
  const exitCode = once(child, 'close').then(([code]) => code)
  onTestFinished(async () => {
    child.kill()
    await exitCode
    rmSync(cwd, { recursive: true })
  })

  let output = ''
  const ready = new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text
        if (output.includes('Ctrl-C')) resolve(undefined)
      })
    }
  })
  await Promise.race([ready, exitCode])
  const urlOf = (name: string) => new RegExp(`${name} +(http\\S+)`).exec(output)?.[1] ?? output
  return { child, exitCode, output, storefront: urlOf('Shop'), sandbox: urlOf('Sandbox') }
}

async function occupyPort() {
  const server = createServer().listen(0, 'localhost')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return (server.address() as AddressInfo).port
}

async function addMugAt(url: string) {
  const browser = await launchBrowser()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  await page.getByRole('link', { name: 'Stoneware Mug' }).click()
  await page.getByRole('button', { name: 'Add to cart' }).click()
  await page.getByRole('dialog').getByText('Your cart has 1 item, subtotal').waitFor()
  return page
}

it('moves off a busy port, and stops both servers on Ctrl-C', async () => {
  const busy = await occupyPort()
  const { child, exitCode, output, storefront, sandbox } = await start(`PORT=${busy}`)
  expect(output).toContain(`Port ${busy} is busy`)
  expect(await (await fetch(storefront)).text()).toContain('<div id="root">')
  expect(await (await fetch(sandbox)).text()).toContain('Catalog V3')

  child.kill('SIGINT')
  expect(await exitCode).toBe(0)
  await expect(fetch(storefront)).rejects.toThrow('fetch failed')
  await expect(fetch(sandbox)).rejects.toThrow('fetch failed')
})

it('stops with one line for a bad setting', async () => {
  const { exitCode, output } = await start('PORT=eighty')
  expect(await exitCode).toBe(2)
  expect(output).toMatch(/^PORT must be a whole number from 1 to 65535\.\n$/m)
})

it('gives the app the client id and no other host when that is all there is in .env', async () => {
  const clientId = '1b2c3d4e-aaaa-4000-8000-123456789abc'
  const { output, storefront } = await start(
    `WIX_CLIENT_ID=${clientId}\nPORT=${await occupyPort()}`,
  )
  expect(output).not.toContain('Sandbox')
  // The module is read and not run, as it would call Wix.
  const served = await (await fetch(`${storefront}/src/main.tsx`)).text()
  expect(served).toContain(`"WIX_CLIENT_ID": "${clientId}"`)
  expect(served).toContain('"WIX_BASE_URL": ""')
})

describeInBrowser('the started storefront', () => {
  it('sells from its own sandbox, on Catalog V1 if asked', async () => {
    const { storefront, sandbox } = await start(`SANDBOX_CATALOG=v1\nPORT=${await occupyPort()}`)
    expect(await (await fetch(sandbox)).text()).toContain('Catalog V1')
    const page = await addMugAt(storefront)
    expect(await page.getByText('Sandbox mailbox').count()).toBe(1)
  })

  it('sells from the store that .env names', async () => {
    const store = await createSandbox({ catalog: 'v3' })
    const { url, close } = await store.listen(0)
    onTestFinished(close)
    const { storefront } = await start(
      `WIX_CLIENT_ID=${store.clientId}\nWIX_BASE_URL=${url}\nPORT=${await occupyPort()}`,
    )
    const page = await addMugAt(storefront)
    expect(store.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
    expect(await page.getByText('Sandbox mailbox').count()).toBe(0)
  })
})
