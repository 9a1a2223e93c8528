import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { runChild } from '../run-child'
import type { Terminal } from '../terminal'
import { readManifest } from './installation'

const ALWAYS_PACKED = ['LICENSE', 'README.md']

/** Copies what a package publishes, without what only its repository can use. */
async function stage(folder: string, copy: string): Promise<void> {
  const { scripts, devDependencies, ...manifest } = readManifest(folder)
  const published = [...ALWAYS_PACKED, ...(manifest.files ?? [])]
  await mkdir(copy)
  for (const name of await readdir(folder)) {
    if (published.includes(name))
      await cp(join(folder, name), join(copy, name), { recursive: true })
  }
  await writeFile(join(copy, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`)
}

/** Where a project keeps its copy of a package, as a dependency's specifier. */
export function vendoredAt(name: string, version: string): string {
  return `file:vendor/${name.slice(1).replace('/', '-')}-${version}.tgz`
}

/** Packs the built packages in these folders into the project's `vendor`. */
export async function vendor(
  folders: string[],
  project: string,
  terminal: Terminal,
): Promise<void> {
  const destination = resolve(project, 'vendor')
  await mkdir(destination)
  const cwd = await mkdtemp(join(tmpdir(), 'handcart-vendor-'))
  try {
    for (const [index, folder] of folders.entries()) await stage(folder, join(cwd, String(index)))
    const copies = folders.map((_, index) => `./${index}`)
    const pack = ['npm', 'pack', ...copies, '--loglevel=error', '--pack-destination', destination]
    if (await runChild(pack, terminal, { cwd, stdio: ['ignore', 'ignore', 'inherit'] })) {
      throw new Error("npm could not pack Handcart's packages.")
    }
  } finally {
    await rm(cwd, { recursive: true, force: true })
  }
}
