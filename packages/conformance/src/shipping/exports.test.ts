import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { CHECKOUT, entriesOf, PUBLISHED } from './packages'
import { runIn } from './project'

const entries = PUBLISHED.flatMap(entriesOf)
const listOf = ({ specifier }) => `${specifier.split('/').slice(1).join('-')}.txt`

const program = ts.createProgram(
  entries.flatMap(({ file }) => [file('import', 'types'), file('require', 'types')]),
  { module: ts.ModuleKind.Node16, types: [] },
)
const checker = program.getTypeChecker()

/** A line for each meaning of each name, so that an enumeration has two. */
function declaredIn(file) {
  const source = program.getSourceFile(file)
  if (!source) throw new Error(`${file} is missing. Run pnpm build first`)
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(source))
    .flatMap((symbol) => {
      const isAlias = symbol.flags & ts.SymbolFlags.Alias
      const { flags } = isAlias ? checker.getAliasedSymbol(symbol) : symbol
      return [
        flags & ts.SymbolFlags.Value && `value ${symbol.name}`,
        flags & ts.SymbolFlags.Type && `type ${symbol.name}`,
      ].filter(Boolean)
    })
    .sort()
}

describe.each(entries)('$specifier', (entry) => {
  it('exports what its list says', async () => {
    const lines = declaredIn(entry.file('import', 'types'))
    await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`exports/${listOf(entry)}`)
    expect(declaredIn(entry.file('require', 'types'))).toEqual(lines)
  })

  it('has at run time the values that it declares', async () => {
    const declared = declaredIn(entry.file('import', 'types'))
      .filter((line) => line.startsWith('value '))
      .map((line) => line.slice('value '.length))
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

it('every entry that has a list still exists', () => {
  const lists = readdirSync(new URL('exports', import.meta.url))
  expect(entries.map(listOf)).toEqual(expect.arrayContaining(lists))
})
