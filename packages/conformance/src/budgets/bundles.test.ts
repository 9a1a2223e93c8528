import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bundle, IMPORTS, ONE_FILE_SHARE } from '../../bench/bundles.js'

// Gzipped bytes with everything in the entry imported. Raise one only with the change that needs it.
const ENTRY_BUDGETS = {
  '@handcart/core': 9500,
  '@handcart/core/ecom': 3100,
  '@handcart/core/stores': 6550,
  '@handcart/core/identity': 6300,
  '@handcart/core/redirects': 900,
  '@handcart/core/webhooks': 14_200,
  '@handcart/core/storefront': 14_400,
  '@handcart/core/server': 14_300,
  '@handcart/core/context': 500,
  '@handcart/react': 31_700,
  '@handcart/react/queries': 6950,
}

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

it('keeps the one-file bundle within its share of the official one', async () => {
  const official = await bundle(IMPORTS.official)
  expect((await bundle(IMPORTS.ours)).bytes).toBeLessThanOrEqual(official.bytes * ONE_FILE_SHARE)
})

it('adds nothing to a bundle for what is imported and not used', async () => {
  const entries = [...entriesOf('core'), ...entriesOf('react')]
  const unused = entries.map((entry, index) => `import * as unused${index} from '${entry}'`)
  const used = "export { formatMoney } from '@handcart/core/storefront'"
  expect((await bundle([...unused, used].join('\n'))).bytes).toBeLessThan(1000)
})
