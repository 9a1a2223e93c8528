import { readdirSync, readFileSync } from 'node:fs'

const SOURCE = new URL('../src/', import.meta.url)
const COMMENT = /\/\*\*.*?\*\/|(?:^[ \t]*\/\/.*?\n)+/gms

const read = (file: string) => readFileSync(new URL(file, SOURCE), 'utf8')

function textOf(comment: string) {
  return comment
    .replace(/^\s*(\/\*\*|\*\/|\*|\/\/)|\*\//gm, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** The members of one of the sandbox's interfaces, with what their TSDoc says. */
export function optionsOf(file: string, name: string) {
  const [body] = new RegExp(`^export interface ${name}\\b.*?^}`, 'ms').exec(read(file))
  return [...body.matchAll(/(\/\*\*.*?\*\/)\s+(\w+)\??:/gs)].map(([, comment, option]) => {
    const [effect, byDefault = ''] = textOf(comment).split(/\s*\bDefault:? /)
    return { option, effect, byDefault: byDefault.replace(/\.$/, '') }
  })
}

/** By the start of a file's path. The first that fits applies. */
const SUBJECTS = [
  ['catalog/v1/', 'Catalog V1'],
  ['catalog/v3/', 'Catalog V3'],
  ['catalog/', 'Both catalogs'],
  ['query/', 'Queries'],
  ['commerce/v1/', 'Cart V1 and Checkout V1'],
  ['commerce/v2/', 'Cart V2'],
  ['commerce/orders/', 'Orders'],
  ['commerce/plugins/', 'Service plugins'],
  ['commerce/', 'Both cart APIs'],
  ['identity/', 'Tokens, logins and members'],
  ['redirects/', 'Redirects'],
  ['events/', 'Events'],
  ['gateway/', 'HTTP'],
  ['', 'Everything else'],
]

/** Each comment's text from "Guess:" on, as Markdown lists under their subjects. */
export function guessLists() {
  const lists = new Map(SUBJECTS.map(([, title]) => [title, []]))
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.ts') && !file.includes('.test.'))
  for (const file of files.sort()) {
    const [, title] = SUBJECTS.find(([start]) => file.startsWith(start))
    for (const [comment] of read(file).matchAll(COMMENT)) {
      const [, first, rest] = /Guess: (.)(.*?)(?: @\w+ |$)/.exec(textOf(comment)) ?? []
      if (first) lists.get(title).push(`- ${first.toUpperCase()}${rest}\n`)
    }
  }
  return [...lists].map(([title, lines]) => `## ${title}\n\n${lines.join('')}`).join('\n')
}
