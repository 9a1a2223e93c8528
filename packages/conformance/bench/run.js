import { cpus } from 'node:os'
import { cartLines } from './cart-lines.js'
import { keptCartV1 } from './cart-v1.js'
import { clicks } from './clicks.js'
import { downloads } from './download.js'
import { imports } from './import.js'
import { feeds, lists } from './lists.js'
import { productPage } from './page.js'
import { roundTrips } from './round-trips.js'
import { coldImport, installedSize } from './size.js'
import { walks } from './walk.js'
import { webhooks } from './webhooks.js'

const BENCHMARKS = {
  download: downloads,
  import: coldImport,
  install: installedSize,
  page: productPage,
  trips: roundTrips,
  lists,
  feed: feeds,
  cartv1: keptCartV1,
  webhooks,
  clicks,
  lines: cartLines,
  walk: walks,
  catalog: imports,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS)
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: pnpm bench [${Object.keys(BENCHMARKS).join(' | ')}]...`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
const comparisons = []
for (const name of names) {
  // Both SDKs default to Wix's hosts, so a benchmark has to put its own `fetch` in place.
  globalThis.fetch = () => Promise.reject(new Error('Benchmarks do not use the network'))
  const rows = await BENCHMARKS[name]()
  if (rows[0].measure) comparisons.push(...rows)
  else console.table(rows)
}
if (comparisons.length) console.table(comparisons)
