import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createSandbox } from '@handcart/sandbox'

const cli = createRequire(import.meta.url).resolve('next/dist/bin/next')
const cwd = fileURLToPath(new URL('..', import.meta.url))
const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' }

/** Makes the production build, from the packages' own builds. */
export function buildShop() {
  return promisify(execFile)(process.execPath, [cli, 'build'], { cwd, env }).catch((error) => {
    throw new Error(`next build failed. Are the packages built?\n${error.stdout}${error.stderr}`)
  })
}

/** Serves the build on a free port, against a new sandbox. */
export async function serveShop(sandboxOptions) {
  const sandbox = await createSandbox({ guestsReadOrders: false, ...sandboxOptions })
  const platform = await sandbox.listen(0)
  const next = spawn(process.execPath, [cli, 'start', '--hostname', '127.0.0.1', '--port', '0'], {
    cwd,
    env: { ...env, WIX_CLIENT_ID: sandbox.clientId, WIX_BASE_URL: platform.url },
  })
  const exited = once(next, 'exit')
  const serverErrors = []
  next.stderr.on('data', (text) => serverErrors.push(String(text)))
  const url = await new Promise((resolve, reject) => {
    next.stdout.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? []
      if (address) resolve(address)
    })
    exited.then(() => reject(new Error(`next start ended:\n${serverErrors.join('')}`)))
  })

  async function close() {
    next.kill('SIGKILL')
    await Promise.all([exited, platform.close()])
  }
  return { sandbox, url, serverErrors, close }
}
