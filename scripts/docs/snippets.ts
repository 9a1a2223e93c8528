import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { readPage } from './markdown'

const inRepo = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))

const EXTENSIONS: Record<string, string | undefined> = { ts: 'ts', typescript: 'ts', tsx: 'tsx' }

/** A snippet may import whatever one of these has installed. */
const HOMES = ['examples/storefront', 'examples/next-storefront', 'packages/conformance']

/** The names that a snippet may use without declaring them. */
const AMBIENT = `
import type { Client, OAuthSession } from '@handcart/core'
import type { currentCart, currentCartV2, orders } from '@handcart/core/ecom'
import type { members, signIn } from '@handcart/core/identity'
import type { redirects } from '@handcart/core/redirects'
import type { products } from '@handcart/core/stores'

declare global {
  const client: Client<{
    products: typeof products
    currentCart: typeof currentCart
    currentCartV2: typeof currentCartV2
    redirects: typeof redirects
    signIn: typeof signIn
    members: typeof members
    orders: typeof orders
  }, OAuthSession>
  const clientId: string
  const request: Request
}`

interface Snippet {
  page: string
  /** The page's line before the snippet's first. */
  offset: number
  code: string
}

/** By the names of the files that stand for them, none of which is written. */
function collectSnippets(root: string, pages: string[]): Map<string, Snippet> {
  const all = pages.flatMap((page) =>
    readPage(join(root, page)).blocks.flatMap(({ language, line, code }) => {
      const extension = EXTENSIONS[language]
      return extension ? { extension, page, offset: line, code } : []
    }),
  )
  all.push({ extension: 'ts', page: 'the ambient names', offset: 0, code: AMBIENT })
  // TypeScript names files with forward slashes on every system.
  const folder = inRepo('docs').replaceAll('\\', '/')
  return new Map(all.map((each, index) => [`${folder}/snippet-${index}.${each.extension}`, each]))
}

function compilerOptions(): ts.CompilerOptions {
  const { config } = ts.readConfigFile(inRepo('tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, inRepo(''))
  const typeRoots = [inRepo('node_modules/@types')]
  return { ...options, typeRoots, moduleDetection: ts.ModuleDetectionKind.Force }
}

function createProgram(snippets: Map<string, Snippet>): ts.Program {
  const options = compilerOptions()
  const host = ts.createCompilerHost(options)
  const cache = ts.createModuleResolutionCache(inRepo(''), host.getCanonicalFileName, options)
  const resolve = (name: string, from: string): ts.ResolvedModuleFull | undefined =>
    ts.resolveModuleName(name, from, options, ts.sys, cache).resolvedModule

  host.readFile = (file) => snippets.get(file)?.code ?? ts.sys.readFile(file)
  host.resolveModuleNameLiterals = (literals, file) =>
    literals.map(({ text }) => {
      const borrows = snippets.has(file) && !text.startsWith('.')
      const places = borrows ? HOMES.map((home) => inRepo(`${home}/index.ts`)) : [file]
      return { resolvedModule: places.map((from) => resolve(text, from)).find(Boolean) }
    })
  return ts.createProgram([...snippets.keys()], options, host)
}

/** Type-checks each TypeScript block as its own module, and gives `page:line: message` errors. */
export function checkSnippets(root: string, pages: string[]): string[] {
  const snippets = collectSnippets(root, pages)
  const program = createProgram(snippets)
  return [...snippets].flatMap(([name, { page, offset }]) => {
    const file = program.getSourceFile(name)
    if (!file) throw new Error(`The snippet at ${page}:${offset} was not compiled`)
    const errors = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]
    return errors.map(({ start = 0, messageText }) => {
      const line = offset + file.getLineAndCharacterOfPosition(start).line + 1
      return `${page}:${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`
    })
  })
}
