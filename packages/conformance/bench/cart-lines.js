import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { check, median } from './measure.js'

const SIZES = [30, 100, 300]
const WARM_UP = 10
const ROUNDS = 25
const PREVIEW = { name: 'Notebook', unitPrice: { amount: '34.00', currency: 'USD' } }

/** Each makes one call for each line, all in one tick. */
const WORK = {
  add: (cart, items) => items.map((item) => cart.add(item)),
  setQuantity: (cart) => cart.getState().lines.map(({ key }) => cart.setQuantity(key, 2)),
  remove: (cart) => cart.getState().lines.map(({ key }) => cart.remove(key)),
}

/** The CPU milliseconds and requests of each kind of work, with a subscriber that reads each state. */
async function shop(answer, clientId, items) {
  let requests = 0
  let bytes = 0
  const client = createClient({
    auth: oauthStrategy({ clientId, storage: memoryStorage() }),
    async fetch(url, init) {
      const [text, status] = await answer(url, init)
      requests++
      bytes += text.length
      return new Response(text, { status })
    },
  })
  const cart = createCartStore(client)
  await client.auth.ensureTokens()
  cart.subscribe(() => cart.getState())
  await cart.refresh()
  const results = {}
  for (const [name, work] of Object.entries(WORK)) {
    requests = 0
    bytes = 0
    const started = process.cpuUsage()
    await Promise.all(work(cart, items))
    const { user, system } = process.cpuUsage(started)
    results[name] = { ms: (user + system) / 1000, requests, bytes }
    const count = { add: items.length, setQuantity: 2 * items.length, remove: 0 }[name]
    check(cart.getState().count === count, `${name} left the wrong count`)
  }
  cart.dispose()
  return results
}

/** How the store's cost grows with the cart. Answers are recorded first, so the sandbox's is left out. */
export async function cartLines() {
  const sandbox = await createSandbox()
  const productId = sandbox.catalog.products().find(({ slug }) => slug === 'leather-notebook').id
  const replays = new Map()
  for (const size of SIZES) {
    const items = Array.from({ length: size }, (_, index) => ({
      productId,
      customText: { Monogram: `${index}` },
      preview: { ...PREVIEW, image: { url: 'https://shop.example/notebook.jpg' } },
    }))
    const answers = []
    async function record(url, init) {
      const response = await sandbox.fetch(url, init)
      answers.push([await response.text(), response.status])
      return answers.at(-1)
    }
    await shop(record, sandbox.clientId, items)
    replays.set(size, () => {
      const left = [...answers]
      return shop(() => left.shift(), sandbox.clientId, items)
    })
  }
  // The sizes take turns, so that the compiler's warming up favours none.
  const measured = new Map(SIZES.map((size) => [size, []]))
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const [size, replay] of replays) {
      const result = await replay()
      if (round >= 0) measured.get(size).push(result)
    }
  }
  return Object.keys(WORK).flatMap((call) =>
    SIZES.map((lines) => {
      const rounds = measured.get(lines).map((round) => round[call])
      const ms = median(rounds.map((round) => round.ms))
      const { requests, bytes } = rounds[0]
      return {
        call,
        lines,
        requests,
        'answers kB': Math.round(bytes / 1000),
        'CPU ms': +ms.toFixed(1),
      }
    }),
  )
}
