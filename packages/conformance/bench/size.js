import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PAGES } from './apps.js'
import { bundle, IMPORTS, ONE_FILE_SHARE, PACKAGE_DIR } from './bundles.js'
import { firstLoad } from './first-load.js'
import { median, row } from './measure.js'

const OFFICIAL_PACKAGES = ['sdk', 'ecom', 'stores', 'identity', 'redirects'].map(
  (name) => `@wix/${name}`,
)

export async function bundleSizes() {
  const oneFile = async (name) => (await bundle(IMPORTS[name])).bytes / 1000
  const against = { official: await oneFile('official'), unit: 'kB', atMost: ONE_FILE_SHARE }
  const rows = [
    row('One file, with products', { ...against, ours: await oneFile('ours') }),
    row('One file, with productReads', { ...against, ours: await oneFile('oursReading') }),
  ]
  for (const [name, page] of Object.entries(PAGES)) {
    const [official, ours] = [await firstLoad(page.official), await firstLoad(page.ours)]
    const beside = { 'with later chunks': ours.allBytes / 1000 }
    if (page.hydrogen) beside['hydrogen-react'] = (await firstLoad(page.hydrogen)).bytes / 1000
    rows.push(
      row(`First load: ${name}`, {
        official: official.bytes / 1000,
        ours: ours.bytes / 1000,
        beside,
        unit: 'kB',
        atMost: page.limit / official.bytes,
      }),
    )
  }
  return rows
}

/** What each export adds to the bundle of those before it. */
export async function bundleProfile() {
  const rows = []
  const sources = { 'One-file bundle': IMPORTS.ours, 'React shop': PAGES['React shop'].ours.entry }
  for (const [name, source] of Object.entries(sources)) {
    const exports = [...source.matchAll(/\{([^}]+)\} from ('.+?')/g)].flatMap(([, names, from]) =>
      names.split(',').map((each) => [each.trim(), from]),
    )
    let entry = ''
    let before = 0
    for (const [each, from] of exports) {
      entry += `export { ${each} } from ${from}\n`
      const { bytes } = await (source === IMPORTS.ours ? bundle(entry) : firstLoad({ entry }))
      rows.push({ bundle: name, export: each, 'adds, bytes': bytes - before })
      before = bytes
    }
  }
  return rows
}

function importOnce(source) {
  const names = [...source.matchAll(/from ('.+?')/g)].map(([, name]) => name)
  const script = `const started = performance.now()
    await Promise.all([${names}].map((name) => import(name)))
    console.log(performance.now() - started)`
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: PACKAGE_DIR,
  })
  return Number(output)
}

export function coldImport() {
  const runs = Array.from({ length: 11 }, () => [
    importOnce(IMPORTS.official),
    importOnce(IMPORTS.ours),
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
      atMost: 3 / megabytes(official),
    }),
    row('Installed packages', {
      official: official.size,
      ours: ours.size,
      unit: '',
      atMost: 2 / official.size,
    }),
  ]
}
