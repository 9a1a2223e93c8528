import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bundle, IMPORTS, ONE_FILE_SHARE } from '../../bench/bundles.js'

// Gzipped bytes with everything in the entry imported. Raise one only with the change that needs it.
const ENTRY_BUDGETS = {
  '@handcart/core': 12_000,
  '@handcart/core/ecom': 10_800,
  '@handcart/core/stores': 7100,
  '@handcart/core/identity': 8900,
  '@handcart/core/redirects': 1100,
  '@handcart/core/webhooks': 15_000,
  '@handcart/core/storefront': 34_400,
  '@handcart/core/server': 18_000,
  '@handcart/core/context': 600,
  '@handcart/core/merchant': 27_500,
  '@handcart/react': 52_000,
  '@handcart/react/queries': 17_500,
}
/** With the catalog writes, the one-file bundle is above its share, so it is held where it is. */
const WITH_WRITES_BUDGET = 17_250

function entriesOf(folder) {
  const path = new URL(`../../../${folder}/package.json`, import.meta.url)
  const { name, exports } = JSON.parse(readFileSync(path, 'utf8'))
  return Object.keys(exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => name + subpath.slice(1))
}

it.each([...entriesOf('core'), ...entriesOf('react')])('keeps %s in its budget', async (entry) => {
  const { bytes, inputs } = await bundle(`export * from '${entry}'`)
  expect(bytes).toBeLessThanOrEqual(ENTRY_BUDGETS[entry])
  expect(inputs.some((file) => file.includes('/jose/'))).toBe(entry.endsWith('/webhooks'))
})

it("keeps a shopper's one-file bundle within its share of the official one", async () => {
  const official = await bundle(IMPORTS.official)
  expect((await bundle(IMPORTS.oursReading)).bytes).toBeLessThanOrEqual(
    official.bytes * ONE_FILE_SHARE,
  )
})

it('keeps the one-file bundle with catalog writes in its budget', async () => {
  expect((await bundle(IMPORTS.ours)).bytes).toBeLessThanOrEqual(WITH_WRITES_BUDGET)
})

it('adds nothing to a bundle for what is imported and not used', async () => {
  const entries = [...entriesOf('core'), ...entriesOf('react')]
  const unused = entries.map((entry, index) => `import * as unused${index} from '${entry}'`)
  const used = "export { formatMoney } from '@handcart/core/storefront'"
  expect((await bundle([...unused, used].join('\n'))).bytes).toBeLessThan(1000)
})
