// Copies the manual into a package, where editors and coding agents look for it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'

/**
 * @typedef {object} Page
 * @property {string} source Its path from the repository's root.
 * @property {string} copy Its path from the package's root.
 * @property {string} text
 */

const FIRST_PAGE = 'docs/getting-started.md'

// A Markdown parser would add seconds to each build. The tests check the copies' links with one.
const CODE_BLOCK = /^```.*?^```/gms
const CODE_OR_LINK = /^```.*?^```|`[^`\n]*`|\[([^\]\n]*)\]\(([^)#\s]+)(#[^)\s]*)?\)/gms

const INTRODUCTION = `# Handcart

> A TypeScript SDK for headless stores on Wix: cart and checkout, catalog, sign-in, orders and webhooks, with React bindings and a local sandbox store.

These pages describe the installed version. Handcart is independent of Wix, and its results and types differ from those of \`@wix/sdk\`.
`

/**
 * @param {string} root
 * @returns {Page[]} In the order of the index.
 */
function readManual(root) {
  const listed = ['docs', 'docs/reference'].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith('.md'))
      .sort()
      .map((name) => `${folder}/${name}`),
  )
  return [...new Set([FIRST_PAGE, ...listed, 'CHANGELOG.md'])].map((source) => ({
    source,
    copy: source.startsWith('docs/') ? source : `docs/${source}`,
    text: readFileSync(join(root, source), 'utf8'),
  }))
}

/**
 * Points each relative link at the page's copy. A link to any other file becomes its path in words.
 * @param {Page} page
 * @param {Page[]} pages
 */
function withPackageLinks(page, pages) {
  return page.text.replace(CODE_OR_LINK, (match, label, path, anchor = '') => {
    if (!path || URL.canParse(path)) return match
    const source = posix.join(posix.dirname(page.source), path)
    const copy = pages.find((other) => other.source === source)?.copy
    if (copy) return `[${label}](${posix.relative(posix.dirname(page.copy), copy)}${anchor})`
    const place = `\`${source}\` in Handcart's repository`
    return label.replaceAll('`', '') === source ? place : `${label} (${place})`
  })
}

/**
 * A page's line in the index: its title, and the sections that say what is in it.
 * @param {Page} page
 */
function indexLine({ copy, text }) {
  const [title, ...sections] = text.replace(CODE_BLOCK, '').match(/(?<=^##? ).*/gm) ?? []
  return `- [${title}](${copy})${sections.length ? `: ${sections.join('; ')}` : ''}\n`
}

/**
 * Writes `docs` and its index, `llms.txt` (see https://llmstxt.org).
 * @param {string} root The repository's folder.
 * @param {string} destination The package's folder.
 */
export function copyManual(root, destination) {
  const pages = readManual(root)
  rmSync(join(destination, 'docs'), { recursive: true, force: true })
  for (const page of pages) {
    const file = join(destination, page.copy)
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, withPackageLinks(page, pages))
  }
  const guides = pages.filter(({ source }) => posix.dirname(source) === 'docs')
  const others = pages.filter((page) => !guides.includes(page))
  const index = [
    INTRODUCTION,
    `## Guides\n\n${guides.map(indexLine).join('')}`,
    `## Reference\n\n${others.map(indexLine).join('')}`,
  ]
  writeFileSync(join(destination, 'llms.txt'), index.join('\n'))
}
