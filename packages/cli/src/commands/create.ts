import { join } from 'node:path'
import { checkClientId } from '../client-id'
import { checkCatalog } from '../create/catalog'
import { fillFolder, namesFor, refuseUnlessEmpty } from '../create/destination'
import { folderOf, isFromRegistry, ownFolder, readManifest } from '../create/installation'
import { askForMissing } from '../create/questions'
import { handcartPackagesOf, writeProject } from '../create/template'
import { vendor, vendoredAt } from '../create/vendor'
import type { ProductFlags } from '../dev/shop-store'
import { runChild } from '../run-child'
import { EXIT, print, type Terminal } from '../terminal'

interface CreateFlags extends ProductFlags {
  template?: string
  clientId?: string
  install: boolean
}

/** A folder as one word of a shell command. */
function quoted(folder: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(folder)) return folder
  return /["$`!]/.test(folder) ? `'${folder.replaceAll("'", "'\\''")}'` : `"${folder}"`
}

/** Writes a shop from a template, and installs it. */
export async function create(
  named: string | undefined,
  flags: CreateFlags,
  terminal: Terminal,
): Promise<number> {
  const { stdout, stderr, signal } = terminal
  const clientId =
    flags.clientId === undefined ? undefined : checkClientId(flags.clientId, '--client-id')
  const answers = named?.trim()
    ? { ...flags, folder: named.trim() }
    : await askForMissing(flags, refuseUnlessEmpty, terminal)
  const { folder, template = 'vite' } = answers
  await refuseUnlessEmpty(folder)
  const catalog = await checkCatalog({ ...flags, catalog: answers.catalog })

  const cli = ownFolder()
  // The packages are released together, under one version.
  const { version = '' } = readManifest(cli)
  const source = join(cli, 'dist/templates', template)
  const names = handcartPackagesOf(source)
  const toVendor = isFromRegistry(cli) ? undefined : names.map((name) => folderOf(name, cli))
  const packages = Object.fromEntries(
    names.map((name) => [name, toVendor ? vendoredAt(name, version) : `^${version}`]),
  )

  await fillFolder(folder, async () => {
    const shop = { ...namesFor(folder), clientId, devFlags: catalog.devFlags, packages }
    await writeProject(source, folder, shop)
    await catalog.copyTo?.(folder)
    if (toVendor) await vendor(toVendor, folder, terminal)
  })
  print(
    stdout,
    ...catalog.notes.map((note) => `Note: ${note}`),
    `Made ${folder} from the ${template} template, with ${catalog.summary}.`,
  )

  const installed =
    flags.install && (await runChild(['npm', 'install'], terminal, { cwd: folder })) === 0
  const commands = [`cd ${quoted(folder)}`, ...(installed ? [] : ['npm install']), 'npm run dev']
  const failed = flags.install && !installed
  if (failed) print(stderr, 'npm install did not finish. The shop is written, so run it again.')
  print(stdout, '', 'Next:', ...commands.map((command) => `  ${command}`))
  if (signal.aborted) return EXIT.interrupted
  return failed ? EXIT.failed : EXIT.done
}
