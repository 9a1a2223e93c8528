// Core's test files share workers, so each leaves the globals as it found them. nock patches a
// worker for good, and is loaded here so that it does not matter which file comes first.
import nock from 'nock'
import { afterAll, vi } from 'vitest'

afterAll(() => {
  nock.enableNetConnect()
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})
