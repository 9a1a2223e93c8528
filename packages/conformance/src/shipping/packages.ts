import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'

export const CHECKOUT = fileURLToPath(new URL('../../../..', import.meta.url)).replace(/\/$/, '')
export const PUBLISHED = ['core', 'react', 'sandbox', 'cli'] as const

type Conditions = Record<'import' | 'require', { types: string; default: string; node?: string }>

export interface Manifest {
  version: string
  exports: Record<string, Conditions>
  dependencies: Record<string, string>
  devDependencies: Record<string, string>
}

/** One module that users can import. */
export interface Entry {
  /** Such as `@handcart/core/ecom`. */
  specifier: string
  /** The absolute path of one of its built files. */
  file(condition: keyof Conditions, kind: 'types' | 'node' | 'default'): string
}

export function inPackage(name: string, ...path: string[]): string {
  return join(CHECKOUT, 'packages', name, ...path)
}

/** A command that the conformance package has installed. */
export function tool(name: string): string {
  return `"${inPackage('conformance', 'node_modules/.bin', name)}"`
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

export function entriesOf(name: string): Entry[] {
  return Object.entries(readManifest(inPackage(name)).exports)
    .filter(([subpath]) => subpath !== './package.json')
    .map(([subpath, conditions]) => ({
      specifier: posix.join('@handcart', name, subpath),
      file: (condition, kind) =>
        inPackage(name, conditions[condition][kind] ?? conditions[condition].default),
    }))
}
