import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout } from 'node:timers/promises'
import getPort from 'get-port'

const PORTS_TRIED = 20
const POLL_MS = 100

/** The port that is wanted or the first free one after it. Without a wish, any free one. */
export function freePort(wanted?: number): Promise<number> {
  const ports = wanted ? Array.from({ length: PORTS_TRIED }, (_, index) => wanted + index) : []
  return getPort({ port: ports.filter((port) => port <= 65_535) })
}

/** Resolves to true once something listens on the port, or to false when `signal` aborts first. */
export async function opens(port: number, signal: AbortSignal): Promise<boolean> {
  while (!signal.aborted) {
    const socket = connect(port, 'localhost')
    try {
      await once(socket, 'connect')
      return true
    } catch {
      await setTimeout(POLL_MS)
    } finally {
      socket.destroy()
    }
  }
  return false
}
