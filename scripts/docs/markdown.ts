import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import GithubSlugger from 'github-slugger'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { toString as textOf } from 'mdast-util-to-string'
import { visit } from 'unist-util-visit'

export interface Page {
  /** `line` is that of the opening fence, counted from 1. */
  blocks: { language: string; line: number; code: string }[]
  links: { target: string; line: number }[]
  /** The anchors that GitHub gives the headings. */
  anchors: string[]
}

/** The Markdown files that readers are sent to, by their paths from `root`. */
export function listPages(root: string): string[] {
  const inside = (folder: string): string[] =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)
      : []
  const manual = ['docs', 'docs/reference'].flatMap(inside)
  const readmes = ['packages', 'examples'].flatMap(inside).map((folder) => `${folder}/README.md`)
  return [...readdirSync(root), ...manual, ...readmes].filter(
    (path) => path.endsWith('.md') && existsSync(join(root, path)),
  )
}

export function readPage(file: string): Page {
  const page: Page = { blocks: [], links: [], anchors: [] }
  const slugger = new GithubSlugger()
  visit(fromMarkdown(readFileSync(file)), (node) => {
    const line = node.position?.start.line ?? 0
    if (node.type === 'code') {
      page.blocks.push({ language: node.lang?.toLowerCase() ?? '', line, code: node.value })
    } else if (node.type === 'heading') {
      page.anchors.push(slugger.slug(textOf(node)))
    } else if ('url' in node) {
      page.links.push({ target: node.url, line })
    }
  })
  return page
}
