import { execFile, fork } from 'node:child_process'
import { once } from 'node:events'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { createSandbox } from '@handcart/sandbox'

const cli = createRequire(import.meta.url).resolve('next/dist/bin/next')
const cwd = fileURLToPath(new URL('..', import.meta.url))
const clock = new URL('server-clock.mjs', import.meta.url).href
const env = { ...process.env, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' }

/** Makes the production build, from the packages' own builds. */
export function buildShop() {
  return promisify(execFile)(process.execPath, [cli, 'build'], { cwd, env }).catch((error) => {
    throw new Error(`next build failed. Are the packages built?\n${error.stdout}${error.stderr}`)
  })
}

/** Serves the build on a free port, against a new sandbox. */
export async function serveShop(sandboxOptions) {
  const sandbox = await createSandbox(sandboxOptions)
  const store = await sandbox.listen(0)
  const next = fork(cli, ['start', '--hostname', '127.0.0.1', '--port', '0'], {
    cwd,
    execArgv: ['--import', clock],
    silent: true,
    env: {
      ...env,
      WIX_CLIENT_ID: sandbox.clientId,
      WIX_BASE_URL: store.url,
      WIX_PUBLIC_KEY: sandbox.publicKey,
    },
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

  /** Moves the server's clock on. */
  async function skip(ms: number) {
    next.send(ms)
    await once(next, 'message')
  }

  async function close() {
    next.kill('SIGKILL')
    await Promise.all([exited, store.close()])
  }
  return { sandbox, url, serverErrors, skip, close }
}
