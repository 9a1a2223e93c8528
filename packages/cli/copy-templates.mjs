// The example shops are the templates of `handcart create`. The build copies them into the package.
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'

const here = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url))

const EXAMPLES = { vite: 'storefront', next: 'next-storefront', astro: 'astro-storefront' }

/** What is built or installed, and what needs the repository. */
const LEFT_OUT = /^(node_modules|dist|test|next-env\.d\.ts|tsconfig\.check\.json|.*\.tsbuildinfo)$/
/** A README's last section is for those who work in the repository. */
const REPOSITORY_SECTION = /\n## In Handcart's repository\n.*/s
/** What a shop's README ends with in its place. */
const MANUAL_SECTION = `
## The manual

Handcart's manual is installed with it. Begin at [Getting started](node_modules/@handcart/core/docs/getting-started.md), which leads from here to a fulfilled order. [llms.txt](node_modules/@handcart/core/llms.txt) lists every page, for you or a coding agent.
`

/**
 * @param {string} path
 * @param {(text: string) => string} change
 */
function edit(path, change) {
  writeFileSync(path, change(readFileSync(path, 'utf8')))
}

/** @param {string} manifest An example's package.json. */
function withPurchaseTest(manifest) {
  const { scripts, devDependencies, ...rest } = JSON.parse(manifest)
  const { typecheck, ...ownScripts } = scripts
  const own = JSON.parse(readFileSync(here('package.json'), 'utf8')).devDependencies
  const tools = Object.entries({ ...devDependencies, '@playwright/test': own['@playwright/test'] })
  const { dependencies, ...about } = rest
  return JSON.stringify({
    ...about,
    scripts: { ...ownScripts, test: 'handcart dev --test -- playwright test' },
    dependencies,
    devDependencies: Object.fromEntries(tools.sort()),
  })
}

/** @param {string} destination Gets a folder for each template. */
export function copyTemplates(destination) {
  for (const [name, example] of Object.entries(EXAMPLES)) {
    const [from, to] = [here(`../../examples/${example}`), join(destination, name)]
    // Hidden files are caches, and settings that may hold a developer's secrets.
    const filter = (/** @type {string} */ path) =>
      !basename(path).startsWith('.') && !LEFT_OUT.test(relative(from, path))
    cpSync(from, to, { recursive: true, filter })
    cpSync(here('every-template'), to, { recursive: true })
    edit(join(to, 'package.json'), withPurchaseTest)
    edit(join(to, 'README.md'), (text) => text.replace(REPOSITORY_SECTION, MANUAL_SECTION))
  }
}
