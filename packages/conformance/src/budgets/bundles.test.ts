import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { bundle } from '../../bench/bundles.js'

function entriesOf(folder) {
  const path = new URL(`../../../${folder}/package.json`, import.meta.url)
  const { name, exports } = JSON.parse(readFileSync(path, 'utf8'))
  return Object.keys(exports)
    .filter((subpath) => !subpath.endsWith('.json'))
    .map((subpath) => name + subpath.slice(1))
}

it.each([...entriesOf('core'), ...entriesOf('react')])(
  'has jose in %s only for webhooks',
  async (entry) => {
    const { inputs } = await bundle(`export * from '${entry}'`)
    expect(inputs.some((file) => file.includes('/jose/'))).toBe(entry.endsWith('/webhooks'))
  },
)

it('adds nothing to a bundle for what is imported and not used', async () => {
  const entries = [...entriesOf('core'), ...entriesOf('react')]
  const unused = entries.map((entry, index) => `import * as unused${index} from '${entry}'`)
  const used = "export { formatMoney } from '@handcart/core/storefront'"
  expect((await bundle([...unused, used].join('\n'))).bytes).toBeLessThan(1000)
})
