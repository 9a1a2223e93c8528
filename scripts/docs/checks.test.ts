import { expect, it } from 'vitest'
import { folderWith } from '../test/folder'
import { checkLinks } from './links'
import { listPages } from './markdown'
import { checkSnippets } from './snippets'

const page = (...lines) => lines.join('\n')

function run(check, files) {
  const root = folderWith(files)
  return check(root, listPages(root))
}

it('reports each wrong snippet with its page and line', () => {
  const errors = run(checkSnippets, {
    'CONTRIBUTING.md': page('```typescript', 'const = 1', '```').replaceAll('\n', '\r\n'),
    'README.md': page(
      '```ts',
      'const mine = await client.products.getProduct(clientId + request.url)',
      '```',
      '```ts',
      'console.log(mine)',
      'client.products.getProducts()',
      '```',
      '```sh',
      'not TypeScript',
      '```',
    ),
    'docs/list.md': page(
      '1. Step',
      '',
      '   ~~~ts title',
      "   import { nope } from '@handcart/core'",
      '   ~~~',
    ),
    'packages/a/README.md': page(
      '```tsx',
      "import { Price } from '@handcart/react'",
      "import { useState } from 'react'",
      'const client = useState(0)',
      'const price = <Price wrong />',
      '```',
    ),
    'examples/a/README.md': page('> ```ts', "> import { a } from 'not-installed'", '> ```'),
  })
  expect(errors.filter((error) => !error.startsWith('CONTRIBUTING.md:2: '))).toEqual([
    expect.stringMatching(/^README.md:5: Cannot find name 'mine'/),
    expect.stringMatching(/^README.md:6: Property 'getProducts' does not exist/),
    expect.stringMatching(/^docs\/list.md:4: .* no exported member 'nope'/),
    expect.stringMatching(/^packages\/a\/README.md:5: .*'wrong' does not exist/s),
    expect.stringMatching(/^examples\/a\/README.md:2: Cannot find module 'not-installed'/),
  ])
  expect(errors[0]).toMatch(/^CONTRIBUTING.md:2: /)
})

it('reports each dead link with its page and line', () => {
  const errors = run(checkLinks, {
    'README.md': page(
      '# Home',
      '[a](docs/a.md) [b](docs/b.md) ![c](c.png "Title") [folder](docs) [web](https://shop.example/x)',
      '[top](#home) [gone](#away) `[code](nowhere.md)` [`named`](lost.md)',
      '[one](docs/a.md#the-use-hook--more) [two](docs/a.md#again-1) [three](docs/a.md#again-2)',
      '[fenced](docs/a.md#comment) ![d](d.png) [spaced](docs/two%20words.md)',
      '',
      '[reference]: e.md',
    ),
    'docs/a.md': page(
      '## The `use` hook & more',
      '## Again',
      '## Again',
      '````md',
      '```',
      '# Comment [x](nowhere.md)',
      '````',
      '[up](../README.md#home) [rooted](/README.md) [beside](README.md)',
    ),
    'docs/two words.md': '',
  })
  expect(errors).toEqual([
    'README.md:2: docs/b.md: no such file',
    'README.md:2: c.png: no such file',
    'README.md:3: #away: no such heading',
    'README.md:3: lost.md: no such file',
    'README.md:4: docs/a.md#again-2: no such heading',
    'README.md:5: docs/a.md#comment: no such heading',
    'README.md:5: d.png: no such file',
    'README.md:7: e.md: no such file',
    'docs/a.md:8: README.md: no such file',
  ])
})
