import { fileURLToPath } from 'node:url'
import ts from 'typescript'

const inCore = (path: string): string =>
  fileURLToPath(new URL(`../../../core/src/${path}`, import.meta.url))

export const ENTRIES = ['ecom', 'stores', 'identity', 'redirects', 'webhooks', 'merchant'] as const
const OFFICIAL = ['ecom', 'stores', 'categories', 'redirects', 'identity', 'members', 'media']
const WIRE_FILES = /\/(types|payloads)\/[\w-]+\.ts$|types\.ts$/

/** Exists in memory only. The `meta` entries declare requests and answers as the wire has them. */
const ROOT = fileURLToPath(new URL('./both-sdks.ts', import.meta.url))
const rootText = [
  ...ENTRIES.map((name) => `export * as our_${name} from '../../../core/src/${name}/index'`),
  ...OFFICIAL.map((name) => `export * as sdk_${name} from '@wix/${name}'`),
  ...OFFICIAL.map((name) => `export * as wire_${name} from '@wix/${name}/meta'`),
  "export * as plugins_ecom from '@wix/ecom/service-plugins'",
].join('\n')

const options: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
}

export interface Declarations {
  checker: ts.TypeChecker
  /** The type of a value or field, without `undefined`. */
  typeOf(symbol: ts.Symbol): ts.Type
  fieldOf(type: ts.Type | undefined, name: string): ts.Type | undefined
  /** What one of core's entries exports, and the wire types that it keeps to itself, by name. */
  ours(entry: string): Map<string, ts.Symbol>
  /** The namespaces of all official packages, such as `currentCartV2`. */
  official(form: 'wire' | 'sdk' | 'plugins'): [name: string, exports: Map<string, ts.Symbol>][]
}

/** An edit to one of core's files, made in memory. */
export type Edit = [path: string, find: string, replacement: string]

/** The official declarations are large, so each file is parsed once for all programs. */
const parsed = new Map<string, ts.SourceFile | undefined>()

function createHost(edits: Edit[]): ts.CompilerHost {
  const host = ts.createCompilerHost(options)
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone
  const read = host.getSourceFile
  host.getSourceFile = (file, language) => {
    if (file === ROOT) return ts.createSourceFile(file, rootText, language)
    if (!parsed.has(file)) parsed.set(file, read(file, language))
    const own = edits.filter(([path]) => inCore(path) === file)
    if (own.length === 0) return parsed.get(file)
    const edited = own.reduce((text, [path, find, replacement]) => {
      if (!text.includes(find)) throw new Error(`${path} does not contain ${find}`)
      return text.replace(find, replacement)
    }, parsed.get(file)?.text ?? '')
    return ts.createSourceFile(file, edited, language)
  }
  return host
}

/** Compiles our source beside the official declarations. */
export function loadDeclarations(edits: Edit[] = []): Declarations {
  const program = ts.createProgram([ROOT], options, createHost(edits))
  const checker = program.getTypeChecker()

  function exportsOf(module: ts.Symbol | undefined): Map<string, ts.Symbol> {
    const resolve = (symbol: ts.Symbol): ts.Symbol =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
    const symbols = module ? checker.getExportsOfModule(module) : []
    return new Map(symbols.map((symbol) => [symbol.name, resolve(symbol)]))
  }

  const typeOf = (symbol: ts.Symbol): ts.Type =>
    checker.getNonNullableType(checker.getTypeOfSymbol(symbol))

  const wireTypesOf = (entry: string): [string, ts.Symbol][] =>
    program
      .getSourceFiles()
      .filter(
        ({ fileName }) => fileName.startsWith(inCore(`${entry}/`)) && WIRE_FILES.test(fileName),
      )
      .flatMap((file) => [...exportsOf(checker.getSymbolAtLocation(file))])

  const root = exportsOf(checker.getSymbolAtLocation(program.getSourceFile(ROOT) as ts.Node))
  return {
    checker,
    typeOf,
    fieldOf(type, name) {
      const field = type?.getProperty(name)
      return field && typeOf(field)
    },
    ours: (entry) => new Map([...wireTypesOf(entry), ...exportsOf(root.get(`our_${entry}`))]),
    official: (form) =>
      OFFICIAL.flatMap((name) => [...exportsOf(root.get(`${form}_${name}`))]).map(
        ([name, namespace]) => [name, exportsOf(namespace)],
      ),
  }
}
