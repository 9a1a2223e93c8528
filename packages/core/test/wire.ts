import nock from 'nock'
import { afterEach, beforeEach, expect, it } from 'vitest'
import { apiKeyStrategy, createClient } from '../src/index'

export const HOST = 'https://www.wixapis.com'

/** Keeps every test of the calling file off the network, and drops its interceptors after it. */
export function useNock() {
  beforeEach(() => nock.disableNetConnect())
  afterEach(() => {
    nock.abortPendingRequests()
    nock.cleanAll()
  })
}

/** A client on the default host whose requests carry `Authorization: test-key`. */
export function wireClient(modules = {}, options = {}) {
  const auth = apiKeyStrategy({ apiKey: 'test-key', siteId: 'test-site' })
  return createClient({ auth, modules, ...options })
}

/**
 * One test for each case: `{ name, call: (methods) => promise, request: 'POST /path?query', body,
 * answer, result }`. The request line and the body must match exactly. `answer` defaults to `{}`.
 */
export function describeCalls(module, cases) {
  useNock()
  for (const { name, call, request, body, answer = {}, result } of cases) {
    it(name, async () => {
      const sent = []
      nock(HOST, { reqheaders: { authorization: 'test-key', 'wix-site-id': 'test-site' } })
        .intercept(/.*/, request.split(' ')[0])
        .reply(function (uri, received) {
          sent.push({ request: `${this.req.method} ${uri}`, body: received || undefined })
          return [200, answer]
        })
      const outcome = await call(wireClient({}, { retries: 0 }).use(module))
      expect(sent).toEqual([{ request, body }])
      expect(outcome).toEqual(result)
    })
  }
}
