import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Application, type Logger } from 'typedoc'

/** Each entry's source folder under `packages`, with the name that users import it by. */
function entriesOf(root: string, folder: string): [folder: string, importName: string][] {
  const manifest = readFileSync(join(root, 'packages', folder, 'package.json'), 'utf8')
  const { name, exports }: { name: string; exports: object } = JSON.parse(manifest)
  return Object.keys(exports)
    .filter((entry) => entry !== './package.json')
    .map((entry) => [`${folder}/src${entry.slice(1)}`, name + entry.slice(1)])
}

/** Builds the API reference as `typedoc.json` says. Resolves to false if anything was warned of. */
export async function buildReference(
  root: string,
  packages: string[],
  logger?: Logger,
): Promise<boolean> {
  const entries = new Map(packages.flatMap((folder) => entriesOf(root, folder)))
  const base = join(root, 'packages').replaceAll('\\', '/')
  const app = await Application.bootstrapWithPlugins({
    options: join(root, 'typedoc.json'),
    tsconfig: join(root, 'tsconfig.json'),
    entryPoints: [...entries.keys()].map((folder) => `${base}/${folder}/index.ts`),
    displayBasePath: base,
    // It documents the unexported types that public ones refer to.
    plugin: [fileURLToPath(import.meta.resolve('typedoc-plugin-missing-exports'))],
  })
  if (logger) app.logger = logger

  const project = await app.convert()
  if (!project) return false
  for (const module of project.children ?? []) module.name = entries.get(module.name) ?? module.name
  app.validate(project)
  await app.generateOutputs(project)
  return !app.logger.hasErrors() && !app.logger.hasWarnings()
}
