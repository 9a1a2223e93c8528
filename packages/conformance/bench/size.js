import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PACKAGE_DIR } from './bundles.js'
import { median, row } from './measure.js'

const OFFICIAL_PACKAGES = ['sdk', 'ecom', 'stores', 'identity', 'redirects'].map(
  (name) => `@wix/${name}`,
)

/** The entries with sign-in, cart, catalog and redirect calls. */
const ENTRIES = {
  official: ['sdk', 'ecom', 'stores', 'redirects'].map((name) => `@wix/${name}`),
  ours: ['', '/identity', '/ecom', '/stores', '/redirects'].map((path) => `@handcart/core${path}`),
}

function importOnce(names) {
  const script = `const started = performance.now()
    await Promise.all(${JSON.stringify(names)}.map((name) => import(name)))
    console.log(performance.now() - started)`
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: PACKAGE_DIR,
  })
  return Number(output)
}

export function coldImport() {
  const runs = Array.from({ length: 11 }, () => [
    importOnce(ENTRIES.official),
    importOnce(ENTRIES.ours),
  ])
  const [official, ours] = [0, 1].map((index) => median(runs.map((run) => run[index])))
  return [row('Cold import', { official, ours, unit: 'ms', atMost: 0.07 })]
}

function findPackage(name, from) {
  const candidate = join(from, 'node_modules', name)
  if (existsSync(candidate)) return realpathSync(candidate)
  return dirname(from) === from ? undefined : findPackage(name, dirname(from))
}

function bytesIn(path) {
  if (!statSync(path).isDirectory()) return statSync(path).size
  return readdirSync(path)
    .filter((name) => name !== 'node_modules')
    .reduce((sum, name) => sum + bytesIn(join(path, name)), 0)
}

/** The bytes of each package that installing `names` brings, by its folder. */
function installed(names, from = PACKAGE_DIR, found = new Map()) {
  for (const name of names) {
    const folder = findPackage(name, from)
    if (!folder || found.has(folder)) continue
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    // A workspace package also holds what is never published.
    const parts = folder.includes('node_modules')
      ? ['.']
      : [...manifest.files, 'package.json', 'README.md'].filter((part) =>
          existsSync(join(folder, part)),
        )
    found.set(
      folder,
      parts.reduce((sum, part) => sum + bytesIn(join(folder, part)), 0),
    )
    installed(
      Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }),
      folder,
      found,
    )
  }
  return found
}

export function installedSize() {
  const [official, ours] = [installed(OFFICIAL_PACKAGES), installed(['@handcart/core'])]
  const megabytes = (packages) => [...packages.values()].reduce((sum, bytes) => sum + bytes) / 1e6
  return [
    row('Installed size', {
      official: megabytes(official),
      ours: megabytes(ours),
      unit: 'MB',
      atMost: 3.75 / megabytes(official),
    }),
    row('Installed packages', {
      official: official.size,
      ours: ours.size,
      unit: '',
      atMost: 2 / official.size,
    }),
  ]
}
