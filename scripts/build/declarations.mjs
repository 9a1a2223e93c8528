// Writes a `.d.ts` and a `.d.cts` file for each entry of the package in the current folder.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'tsup'
import { entries } from './outputs.mjs'

const TEMPORARY = '.cache/declarations'

// The native compiler emits them several times faster than tsup would. tsup then joins them.
const tsc = fileURLToPath(new URL('../../node_modules/typescript-native/bin/tsc', import.meta.url))
const flags = '--noEmit false --declaration --emitDeclarationOnly --rootDir src'.split(' ')
rmSync(TEMPORARY, { recursive: true, force: true })
execFileSync(process.execPath, [tsc, ...flags, '--outDir', TEMPORARY], { stdio: 'inherit' })

const entry = Object.fromEntries(
  Object.entries(entries()).map(([name, source]) => [
    name,
    source.replace('src', TEMPORARY).replace(/\.ts$/, '.d.ts'),
  ]),
)
await build({ entry, format: ['esm', 'cjs'], dts: { only: true }, silent: true })
