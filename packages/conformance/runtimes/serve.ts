import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import { USER_ENVIRONMENT } from '../src/shipping/project'

const START_TIMEOUT_MS = 60_000
/** Without these, Deno looks for updates, and Bun and Next.js send reports. */
export const OFFLINE = {
  DENO_NO_UPDATE_CHECK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  DO_NOT_TRACK: '1',
}

export interface Server {
  /** All that the process has printed. */
  output(): string
  stop(): Promise<void>
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/** Starts a command, and resolves once `url` answers. */
export async function serve(command: string[], cwd: string, url: string): Promise<Server> {
  const [program = '', ...args] = command
  // In a process group of its own, as a runtime's npm launcher may start it as a child.
  const child = spawn(program, args, {
    cwd,
    env: { ...USER_ENVIRONMENT, ...OFFLINE },
    detached: true,
  })
  await once(child, 'spawn')
  const closed = once(child, 'close')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk
    })
  }

  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null
  function kill(): void {
    if (child.pid && isRunning()) process.kill(-child.pid, 'SIGKILL')
  }
  process.once('exit', kill)
  async function stop(): Promise<void> {
    kill()
    await closed
  }

  const signal = AbortSignal.timeout(START_TIMEOUT_MS)
  while (isRunning() && !signal.aborted) {
    if (await fetch(url, { signal }).catch(() => undefined)) {
      return { output: () => output, stop }
    }
    await setTimeout(100)
  }
  await stop()
  throw new Error(`${command.join(' ')} did not start:\n${output}`)
}
