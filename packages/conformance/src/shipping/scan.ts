import ts from 'typescript'

/** What makes code from strings, which Workers and a strict CSP refuse, and Node's own globals. */
const UNPORTABLE = new Set(['eval', 'Function', 'Buffer', 'process', '__dirname', 'setImmediate'])

export interface Scan {
  /** What the code imports or requires. A computed specifier appears as its source text. */
  imports: string[]
  /** The unportable names that it uses as globals. A local or a property may share such a name. */
  globals: string[]
}

function specifierOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier
  if (!ts.isCallExpression(node)) return undefined
  return /^(import|(__)?require)$/.test(node.expression.getText()) ? node.arguments[0] : undefined
}

/** Reads built JavaScript with a parser, as comments and strings mention these names too. */
export function scan(code: string): Scan {
  const source = ts.createSourceFile('built.ts', code, ts.ScriptTarget.Latest, true)
  const options = { noLib: true, noResolve: true, types: [] }
  const host = { ...ts.createCompilerHost(options), getSourceFile: (): ts.SourceFile => source }
  const checker = ts.createProgram([source.fileName], options, host).getTypeChecker()
  const found: Scan = { imports: [], globals: [] }

  function isGlobal(name: ts.Identifier): boolean {
    return ts.isPropertyAccessExpression(name.parent) && name.parent.name === name
      ? name.parent.expression.getText() === 'globalThis'
      : !checker.getSymbolAtLocation(name)?.declarations?.length
  }

  function visit(node: ts.Node): void {
    const specifier = specifierOf(node)
    if (specifier) {
      found.imports.push(ts.isStringLiteral(specifier) ? specifier.text : specifier.getText())
    }
    if (ts.isIdentifier(node) && UNPORTABLE.has(node.text) && isGlobal(node)) {
      found.globals.push(node.text)
    }
    ts.forEachChild(node, visit)
  }

  visit(source)
  return found
}
