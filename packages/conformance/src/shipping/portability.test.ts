import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { entriesOf } from './packages'
import { scan } from './scan'

const ALLOWED_IMPORTS = {
  '@handcart/core/context': ['node:async_hooks'],
  '@handcart/core/webhooks': ['jose'],
}

/** The session handler reads Next's base path from `process`, for Next's own requests only. */
const ALLOWED_GLOBALS = { '@handcart/core/server': ['process'] }

const scans = new Map()

/** Scans a built file and every chunk that it loads. */
function scanWithChunks(entryFile) {
  const files = new Set([entryFile])
  const packages = new Set()
  const unportable = new Set()
  for (const file of files) {
    if (!scans.has(file)) scans.set(file, scan(readFileSync(file, 'utf8')))
    const { imports, globals } = scans.get(file)
    for (const name of globals) unportable.add(name)
    for (const specifier of imports) {
      if (specifier.startsWith('.')) files.add(join(dirname(file), specifier))
      else packages.add(specifier.replace(/^jose\/.*/, 'jose'))
    }
  }
  return { packages: [...packages], unportable: [...unportable] }
}

describe.each([
  ['bundlers', 'import', 'default'],
  ['Node', 'import', 'node'],
  ['CommonJS', 'require', 'default'],
])('core, built for %s', (_, condition, kind) => {
  it.each(entriesOf('core'))('$specifier has no eval and no stray import', (entry) => {
    const allowed = ALLOWED_IMPORTS[entry.specifier] ?? []
    expect(scanWithChunks(entry.file(condition, kind))).toEqual({
      // The CommonJS build holds its own copy of jose.
      packages: allowed.filter((name) => condition === 'import' || name !== 'jose'),
      unportable: ALLOWED_GLOBALS[entry.specifier] ?? [],
    })
  })
})

it.each([
  ['import "a"; export * from "b"; import("c"); require("d")', ['a', 'b', 'c', 'd'], []],
  ['import(name)', ['name'], []],
  ['eval("1"); (0, globalThis.eval)("1")', [], ['eval', 'eval']],
  ['new Function("return 1")', [], ['Function']],
  ['Buffer.from(process.env.KEY)', [], ['Buffer', 'process']],
  ['function process() {}; process(); webhooks.process("eval()")', [], []],
])('the scan reads %s', (code, imports, globals) => {
  expect(scan(code)).toEqual({ imports, globals })
})
