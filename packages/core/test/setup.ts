// Core's test files share workers, so each leaves the globals as it found them. nock patches a
// worker for good, and is loaded here so that it does not matter which file comes first.
import nock from 'nock'
import { afterAll, vi } from 'vitest'

// Node's channels reach every thread, where other files' tabs would hear them.
const NodeChannel = BroadcastChannel
const file = crypto.randomUUID()
globalThis.BroadcastChannel = class extends NodeChannel {
  constructor(name) {
    super(`${file} ${name}`)
  }
}

afterAll(() => {
  globalThis.BroadcastChannel = NodeChannel
  nock.enableNetConnect()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})
