import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { folderWith } from '../test/folder'
import { copyManual } from './manual.mjs'

const root = folderWith({
  'CHANGELOG.md': '# Changelog\n\nSee [the **cart**](docs/cart.md#edit).\n',
  'docs/getting-started.md': '# Start\n\n## Shop\n\n### Detail\n\n## Sell\n',
  'docs/cart.md': [
    '[A list](reference/list.md), [changes](../CHANGELOG.md), [here](#edit), [Wix](https://wix.com/a.md).',
    '[A shop](../examples/shop) and [`examples/app`](../examples/app).',
    '`calls[0](../x)`',
    '# Cart',
  ].join('\n'),
  'docs/reference/list.md': '# List\n',
  'package/docs/removed.md': '',
})
copyManual(root, join(root, 'package'))
const copied = (file: string) => readFileSync(join(root, 'package', file), 'utf8')

it('points links at the copies, and names files that stay in the repository', () => {
  expect(copied('docs/CHANGELOG.md')).toContain('See [the **cart**](cart.md#edit).')
  expect(copied('docs/cart.md').split('\n')).toEqual([
    '[A list](reference/list.md), [changes](CHANGELOG.md), [here](#edit), [Wix](https://wix.com/a.md).',
    "A shop (`examples/shop` in Handcart's repository) and `examples/app` in Handcart's repository.",
    '`calls[0](../x)`',
    '# Cart',
  ])
})

it('lists each page in llms.txt, starting with the first to read', () => {
  expect(copied('llms.txt').match(/^(## |- ).*/gm)).toEqual([
    '## Guides',
    '- [Start](docs/getting-started.md): Shop; Sell',
    '- [Cart](docs/cart.md)',
    '## Reference',
    '- [List](docs/reference/list.md)',
    '- [Changelog](docs/CHANGELOG.md)',
  ])
})

it('drops a page that the manual has lost', () => {
  expect(existsSync(join(root, 'package/docs/removed.md'))).toBe(false)
})
