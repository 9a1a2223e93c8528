import { expect, it } from 'vitest'
import { root } from '../test/folder'
import { checkLinks } from './links'
import { listPages } from './markdown'
import { checkSnippets } from './snippets'

const pages = listPages(root)

it('finds the manual and the READMEs', () => {
  expect(pages).toEqual(
    expect.arrayContaining([
      'docs/getting-started.md',
      'packages/sandbox/README.md',
      'examples/catalog-script/README.md',
    ]),
  )
})

it('has snippets that compile', () => {
  expect(checkSnippets(root, pages).join('\n')).toBe('')
})

it('has links that lead somewhere', () => {
  expect(checkLinks(root, pages).join('\n')).toBe('')
})
