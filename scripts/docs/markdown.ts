import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface CodeBlock {
  language: string
  /** The line of the opening fence, counted from 1. */
  line: number
  lines: string[]
}

export interface Page {
  blocks: CodeBlock[]
  /** Every line of the file, with those of code blocks left blank. */
  prose: string[]
}

const FENCE = /^([\s>]*)(`{3,}(?!.*`)|~{3,})\s*(\w*)/

/** The Markdown files that readers are sent to, by their paths from `root`. */
export function listPages(root: string): string[] {
  const inside = (folder: string): string[] =>
    existsSync(join(root, folder))
      ? readdirSync(join(root, folder)).map((name) => `${folder}/${name}`)
      : []
  const readmes = ['packages', 'examples'].flatMap(inside).map((folder) => `${folder}/README.md`)
  return [...readdirSync(root), ...inside('docs'), ...readmes].filter(
    (path) => path.endsWith('.md') && existsSync(join(root, path)),
  )
}

export function readPage(file: string): Page {
  const blocks: CodeBlock[] = []
  let open: { margin: RegExp; fence: string; block: CodeBlock } | undefined

  const prose = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .map((text, index) => {
      const [, indent = '', fence, language = ''] = FENCE.exec(text) ?? []
      if (!open) {
        if (!fence) return text
        const block = { language: language.toLowerCase(), line: index + 1, lines: [] }
        // A block in a list or a quote repeats its fence's margin on each line.
        open = { margin: new RegExp(`^[\\s>]{0,${indent.length}}`), fence, block }
        blocks.push(block)
      } else if (fence?.startsWith(open.fence) && !language) {
        open = undefined
      } else {
        open.block.lines.push(text.replace(open.margin, ''))
      }
      return ''
    })
  return { blocks, prose }
}
