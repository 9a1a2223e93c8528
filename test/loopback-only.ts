// Both SDKs default to Wix's hosts. A test that forgets to replace `fetch` fails here, and sends
// nothing. nock wraps this function, so requests that it answers never get this far.
const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]'])
const GUARDED = Symbol.for('handcart.test.guarded')

// Once for each worker: a second guard would stand in front of nock.
if (!globalThis[GUARDED]) {
  globalThis[GUARDED] = true
  const realFetch = globalThis.fetch
  globalThis.fetch = async (input, init) => {
    const { hostname } = new URL(input instanceof Request ? input.url : input, 'http://localhost')
    if (!LOOPBACK.has(hostname)) throw new Error(`Tests may only reach loopback, not ${hostname}`)
    return realFetch(input, init)
  }
}
