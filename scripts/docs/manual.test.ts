import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { copyManual } from '../build/manual.mjs'
import { folderWith, root } from '../test/folder'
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

it('keeps the guides within 30,000 words, as `wc -w docs/*.md` counts them', () => {
  const words = pages
    .filter((page) => /^docs\/[^/]+$/.test(page))
    .flatMap((page) => readFileSync(join(root, page), 'utf8').match(/\S+/g))
  expect(words.length).toBeLessThanOrEqual(30_000)
})

it('has snippets that compile', () => {
  expect(checkSnippets(root, pages).join('\n')).toBe('')
})

it('has links that lead somewhere', () => {
  // The packages' READMEs link to the copy of the manual that core's build writes.
  const built = folderWith({})
  copyManual(root, built)
  const locate = (file: string) =>
    /packages[\\/]core[\\/](docs|llms\.txt)/.test(file)
      ? file.replace(join(root, 'packages/core'), built)
      : file
  expect(checkLinks(root, pages, locate).join('\n')).toBe('')
})
