import { createRequire } from 'node:module'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { CHECKOUT, entriesOf, PUBLISHED } from './packages'
import { runIn } from './project'

const entries = PUBLISHED.flatMap(entriesOf)

const program = ts.createProgram(
  entries.flatMap(({ file }) => [file('import', 'types'), file('require', 'types')]),
  { module: ts.ModuleKind.Node16, types: [] },
)
const checker = program.getTypeChecker()

const { Alias, Type, Value, Variable } = ts.SymbolFlags

/** The names that a file of declarations exports, by kind. */
function declaredIn(file) {
  const source = program.getSourceFile(file)
  if (!source) throw new Error(`${file} is missing. Run pnpm build first`)
  const names = { Values: [], Enumerations: [], Types: [] }
  for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(source))) {
    const { flags } = symbol.flags & Alias ? checker.getAliasedSymbol(symbol) : symbol
    if (flags & Variable && flags & Type) names.Enumerations.push(symbol.name)
    else names[flags & Value ? 'Values' : 'Types'].push(symbol.name)
  }
  for (const list of Object.values(names)) list.sort()
  return names
}

const INTRODUCTION = `# Exports

Every name that you can import, by entry. The page is generated from the built packages.

An enumeration is both an object of constants and the type of its values, so \`PaymentStatus.PAID\` and \`'PAID'\` are the same. To name a part that has no type here, index the type that holds it, as in \`Order['shippingInfo']\`.`

it('lists every export in the manual', async () => {
  const sections = entries.flatMap(({ specifier, file }) => [
    `## \`${specifier}\``,
    ...Object.entries(declaredIn(file('import', 'types')))
      .filter(([, names]) => names.length)
      .map(([kind, names]) => `**${kind}:** \`${names.join('`, `')}\``),
  ])
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(
    `${CHECKOUT}/docs/reference/exports.md`,
  )
})

describe.each(entries)('$specifier', (entry) => {
  it('declares the same for import and require', () => {
    expect(declaredIn(entry.file('require', 'types'))).toEqual(
      declaredIn(entry.file('import', 'types')),
    )
  })

  it('has at run time the values that it declares', async () => {
    const { Values, Enumerations } = declaredIn(entry.file('import', 'types'))
    const declared = [...Values, ...Enumerations].sort()
    const required = createRequire(import.meta.url)(entry.file('require', 'default'))
    expect(Object.keys(required).sort()).toEqual(declared)

    // In a process of its own, as Vitest would send the build's imports of core to the source.
    const script =
      'JSON.parse(process.env.FILES).forEach(async (file) => console.log(...Object.keys(await import(file))))'
    const files = [entry.file('import', 'node'), entry.file('import', 'default')]
    expect(await runIn(CHECKOUT, `node --eval "${script}"`, { FILES: JSON.stringify(files) })).toBe(
      `${declared.join(' ')}\n`.repeat(2),
    )
  })
})
