import { type ChildProcess, fork, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit')
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** A Redis on loopback that keeps its data in `folder` while it is stopped. */
export async function startRedis(folder: string) {
  const port = await freePort()
  const flags = ['--bind', '127.0.0.1', '--port', `${port}`, '--dir', folder, '--save', '3600 1']
  let server: ChildProcess
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let log = ''
      server = spawn('redis-server', flags)
      server.on('error', reject).on('exit', () => reject(new Error(`Redis ended:\n${log}`)))
      server.stdout.on('data', (text) => {
        log += text
        if (log.includes('Ready to accept connections')) resolve()
      })
    })
  await start()
  return { port, start, stop: () => end(server, 'SIGTERM') }
}

/** Bundles worker.ts with core's source, and gives the file. */
export async function buildWorker(folder: string): Promise<string> {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
  const outfile = join(folder, 'worker.mjs')
  await build({
    entryPoints: [path('worker.ts')],
    alias: { '@handcart/core/webhooks': path('../../../../core/src/webhooks/index.ts') },
    // The Redis client is CommonJS, and requires Node's own modules.
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url)",
    },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
  })
  return outfile
}

/** `onRun` hears of each run of the handler, and resolves to whether it is to succeed. */
export async function startWorker(file: string, args: string[], onRun: (id: string) => unknown) {
  const child = fork(file, args, { execArgv: [] })
  const waiting = new Map()
  const answerTo = (call) => new Promise((resolve) => waiting.set(call, resolve))
  child.on('message', async ({ call, result, running }) => {
    if (running) child.send({ eventId: running, succeeds: await onRun(running) })
    else waiting.get(call)(result)
  })
  function ask(message = {}) {
    const call = waiting.size
    child.send({ call, ...message })
    return answerTo(call)
  }
  await answerTo('ready')
  return {
    /** Resolves to the status of the answer. */
    deliver: (token: string, options = {}) => ask({ token, ...options }),
    /** Resolves once this process has noticed that Redis is gone. */
    cutOff: () => ask({ awaitsOutage: true }),
    /** Resolves once Redis has carried out all that this process sent or queued. */
    caughtUp: () => ask(),
    kill: () => end(child, 'SIGKILL'),
  }
}
