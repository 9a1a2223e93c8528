import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, sep } from 'node:path'
import { InputError } from '../input-error'

export interface Manifest {
  name?: string
  version?: string
  files?: string[]
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

/** A range or a tag, as opposed to a path, a URL or a repository. */
const FROM_REGISTRY = /^[^:/]*$/

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/** The folder of the running `@handcart/cli`. */
export function ownFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('@handcart/cli/package.json'))
}

/** False in a clone, and in a project that has the command from a tarball or a git URL. */
export function isFromRegistry(cliFolder: string): boolean {
  const [project = '', inside] = cliFolder.split(`${sep}node_modules${sep}`)
  if (inside === undefined) return false
  // A global install belongs to no project.
  if (!existsSync(join(project, 'package.json'))) return true
  const { dependencies, devDependencies } = readManifest(project)
  return FROM_REGISTRY.test({ ...dependencies, ...devDependencies }['@handcart/cli'] ?? '')
}

/** The folder of another of Handcart's packages, in the clone or project that holds the command. */
export function folderOf(name: string, cliFolder: string): string {
  const [project = ''] = cliFolder.split(`${sep}node_modules${sep}`)
  const beside = join(cliFolder, '..', name.replace('@handcart/', ''))
  const folder = [beside, join(project, 'node_modules', name)].find((each) =>
    existsSync(join(each, 'dist')),
  )
  if (folder) return folder
  throw new InputError(
    `The shop needs a copy of ${name}. Install it as you installed the command, or in a clone use npm run create.`,
  )
}
