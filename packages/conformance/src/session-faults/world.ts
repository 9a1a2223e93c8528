import { createClient, oauthStrategy, wrapStorage } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createSandbox, type Sandbox } from '@handcart/sandbox'

const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }

/** What can happen to a token request. None of them is Wix refusing a token. */
export const FAULTS = ['none', 'offline', 'lost', 'late', '503', '403', '429'] as const

/** How the clients reach the data that they share. */
export const SHARING = ['one object', 'wrappers', 'withLock'] as const

/** Time is counted in turns of the event loop, so that a run does not depend on the machine. */
export async function turns(count: number): Promise<void> {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate)
}

function cycle<Item>(items: Item[]): () => Item {
  let index = 0
  return () => items[index++ % items.length]
}

/** Gives each client its storage. An operation waits both before and after it takes effect. */
function slowStorages(sharing, delays: number[]) {
  const items = new Map()
  const nextDelay = cycle(delays)
  const slow =
    (operation) =>
    async (...args) => {
      await turns(nextDelay())
      const result = operation(...args)
      await turns(nextDelay())
      return result
    }
  const storage = {
    getItem: slow((key) => items.get(key)),
    setItem: slow((key, value) => items.set(key, value)),
    removeItem: slow((key) => items.delete(key)),
  }
  const tails = new Map()
  function withLock(name, work) {
    tails.set(name, Promise.resolve(tails.get(name)).then(slow(work)))
    return tails.get(name)
  }
  return {
    'one object': () => storage,
    wrappers: () => wrapStorage(storage, {}),
    withLock: () => ({ ...storage, withLock }),
  }[sharing]
}

/** Starting a sandbox takes longer than a run, so runs share one until it has grown. */
const RUNS_PER_SANDBOX = 500
let runs = 0
let sandbox: Sandbox

/** Three clients of one shopper, on a slow storage and an unreliable token endpoint. */
export async function createWorld({ sharing, delays, faults }) {
  if (runs++ % RUNS_PER_SANDBOX === 0) {
    sandbox = await createSandbox({ rotateRefreshTokens: true, products: [] })
  }
  sandbox.faults.clear()
  const landing = []
  const openStorage = slowStorages(sharing, delays)
  const [nextDelay, nextFault] = [cycle(delays), cycle(faults)]
  let calm = true

  async function fetch(url, init) {
    const fault = calm || !url.includes('/oauth2/token') ? 'none' : nextFault()
    await turns(nextDelay())
    const land = () => sandbox.fetch(url, { ...init, signal: undefined })
    if (fault === 'late') landing.push(turns(5 * nextDelay()).then(land))
    if (fault === 'offline' || fault === 'late') throw new TypeError('offline')
    if (Number(fault)) return new Response('', { status: Number(fault) })
    const response = await sandbox.fetch(url, init)
    await turns(nextDelay())
    if (fault === 'lost') throw new TypeError('the answer was lost')
    return response
  }

  const clients = [1, 2, 3].map(() =>
    createClient({
      auth: oauthStrategy({ clientId: sandbox.clientId, storage: openStorage() }),
      modules: { signIn },
      fetch,
      retries: 0,
    }),
  )
  return {
    sandbox,
    clients,
    /** Resolves once the late requests have landed. */
    async setCalm(value: boolean) {
      calm = value
      await Promise.all(landing.splice(0))
    },
    /** Starts a login, and gives the URL that it returns to. */
    async visitLoginPage() {
      const redirectUri = 'https://shop.example/callback'
      const { url } = await clients[0].signIn.startLogin({ redirectUri })
      return sandbox.members.completeLogin(url, MEMBER)
    },
  }
}
