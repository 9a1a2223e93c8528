import { cp, readdir, readFile, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Manifest, readManifest } from './installation'

export const TEMPLATES = ['vite', 'next', 'astro']

/** What the example shops call themselves. */
const SAMPLE_NAME = /Field &(amp;)? Hearth|Handcart Goods/g
const SOURCE_FILE = /\.(astro|html|md|svg|tsx?)$/

/** What makes a template one user's project. */
export interface Shop {
  packageName: string
  shopName: string
  clientId?: string
  /** For each `handcart dev` in the scripts. */
  devFlags: string[]
  /** The specifiers of Handcart's packages, by name. */
  packages: Record<string, string>
}

export function handcartPackagesOf(template: string): string[] {
  const { dependencies, devDependencies } = readManifest(template)
  const names = Object.keys({ ...dependencies, ...devDependencies })
  return names.filter((name) => name.startsWith('@handcart/'))
}

function mapValues(
  record: Record<string, string> = {},
  change: (value: string, name: string) => string,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, change(value, name)]),
  )
}

function manifestFor(shop: Shop, template: Manifest): Manifest {
  const dev = ['handcart dev', ...shop.devFlags].join(' ')
  const specifier = (range: string, name: string): string => shop.packages[name] ?? range
  return {
    ...template,
    name: shop.packageName,
    scripts: mapValues(template.scripts, (script) => script.replace('handcart dev', dev)),
    dependencies: mapValues(template.dependencies, specifier),
    devDependencies: mapValues(template.devDependencies, specifier),
  }
}

/** Copies the template in one folder into another, as this shop's project. */
export async function writeProject(template: string, project: string, shop: Shop): Promise<void> {
  const inProject = (file: string): string => join(project, file)
  await cp(template, project, { recursive: true })
  for (const file of await readdir(template, { recursive: true })) {
    if (!SOURCE_FILE.test(file)) continue
    const text = await readFile(inProject(file), 'utf8')
    await writeFile(inProject(file), text.replace(SAMPLE_NAME, shop.shopName))
  }
  const manifest = manifestFor(shop, readManifest(template))
  await writeFile(inProject('package.json'), `${JSON.stringify(manifest, null, 2)}\n`)

  // npm leaves a .gitignore out of a package, so the template holds it under another name.
  await rename(inProject('gitignore'), inProject('.gitignore'))
  const settings = await readFile(inProject('.env.example'), 'utf8')
  await writeFile(
    inProject('.env'),
    settings.replace(/^WIX_CLIENT_ID=/m, `$&${shop.clientId ?? ''}`),
  )
}
