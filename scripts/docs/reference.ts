import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Application, type Logger } from 'typedoc'

/** By folder under `packages`: the unexported types that its public ones may refer to. */
export type Internals = Record<string, string[]>

interface Package {
  name: string
  internal: string[]
  /** Each entry's source folder, with the name that users import it by. */
  entries: [folder: string, importName: string][]
}

function readPackage(root: string, folder: string, internal: string[]): Package {
  const manifest = readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8')
  const { name, exports }: { name: string; exports: object } = JSON.parse(manifest)
  const entries = Object.keys(exports)
    .filter((entry) => entry !== './package.json')
    .map((entry): [string, string] => [`${folder}/src${entry.slice(1)}`, name + entry.slice(1)])
  return { name, internal, entries }
}

/** Builds the API reference as `typedoc.json` says. Resolves to false if anything was warned of. */
export async function buildReference(
  root: string,
  internals: Internals,
  logger?: Logger,
): Promise<boolean> {
  const packages = Object.entries(internals).map((each) => readPackage(root, ...each))
  const entries = new Map(packages.flatMap((each) => each.entries))
  const base = join(root, 'packages').replaceAll('\\', '/')
  const app = await Application.bootstrapWithPlugins({
    options: join(root, 'typedoc.json'),
    tsconfig: join(root, 'tsconfig.json'),
    entryPoints: [...entries.keys()].map((folder) => `${base}/${folder}/index.ts`),
    displayBasePath: base,
  })
  if (logger) app.logger = logger

  const project = await app.convert()
  if (!project) return false
  for (const module of project.children ?? []) module.name = entries.get(module.name) ?? module.name

  // TypeDoc looks for unexported types in the project's own package only, so each takes a turn.
  for (const [turn, { name, internal }] of packages.entries()) {
    project.packageName = name
    app.options.setValue('intentionallyNotExported', internal)
    if (turn > 0) app.options.setValue('validation', { invalidLink: false })
    app.validate(project)
  }
  await app.generateOutputs(project)
  return !app.logger.hasErrors() && !app.logger.hasWarnings()
}
