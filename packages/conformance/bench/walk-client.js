import { apiKeyStrategy, createClient } from '@handcart/core'
import { products, productsV3 } from '@handcart/core/stores'

const SAMPLE_EVERY = 2500

const { url, catalog, ...credentials } = JSON.parse(process.argv[2])
const client = createClient({ auth: apiKeyStrategy(credentials), baseUrl: url })
const query = client.use(catalog === 'v1' ? products : productsV3).queryProducts()

let count = 0
let peak = 0
const started = performance.now()
for await (const _ of query) {
  if (++count % SAMPLE_EVERY) continue
  globalThis.gc()
  peak = Math.max(peak, process.memoryUsage().heapUsed)
}
process.send({ count, peak, ms: performance.now() - started }, () => process.disconnect())
