import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createSandbox } from '@handcart/sandbox'

const cwd = fileURLToPath(new URL('..', import.meta.url))
const env = { PATH: process.env.PATH, ASTRO_TELEMETRY_DISABLED: '1', NO_COLOR: '1' }

/** Builds the shop from the packages' own builds, and serves it beside a sandbox. */
export async function serveShop() {
  await promisify(execFile)(process.execPath, ['node_modules/astro/astro.js', 'build'], {
    cwd,
    env,
  })
  const sandbox = await createSandbox()
  const wix = await sandbox.listen(0)
  const store = { WIX_CLIENT_ID: sandbox.clientId, WIX_BASE_URL: wix.url, WIX_SANDBOX: 'true' }
  const server = spawn(process.execPath, ['dist/server/entry.mjs'], {
    cwd,
    env: { ...env, ...store, HOST: 'localhost', PORT: '0' },
  })
  const exited = once(server, 'exit')
  const errors = []
  server.stderr.on('data', (text) => errors.push(String(text)))

  async function close() {
    server.kill()
    await Promise.all([exited, wix.close()])
  }
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/localhost:\d+/.exec(line) ?? []
    if (url) return { sandbox, url, errors, close }
  }
  await close()
  throw new Error(`The shop did not start:\n${errors.join('')}`)
}
