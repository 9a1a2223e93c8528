import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const NO_SOURCE =
  /^(\..*|node_modules|dist|test|next-env\.d\.ts|.*\.tsbuildinfo|.*\.test(-d)?\.tsx?)$/
/** Generated, and no part of the manual that core ships. */
const API_REFERENCE = join('docs', 'api')

/**
 * @param {string} folder
 * @param {number} time
 * @returns {boolean} True when a source file in the folder, or below it, was saved after the time.
 */
function changedSince(folder, time) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NO_SOURCE.test(name) && !join(folder, name).endsWith(API_REFERENCE))
    .some((entry) => {
      const path = join(folder, entry.name)
      return entry.isDirectory() ? changedSince(path, time) : statSync(path).mtimeMs > time
    })
}

/**
 * @param {string} output A file that the build writes.
 * @param {string[]} sources Folders.
 * @returns {boolean} True when there is no build, or one older than its sources.
 */
export function needsBuild(output, sources) {
  const built = statSync(output, { throwIfNoEntry: false })
  return !built || sources.some((folder) => changedSince(folder, built.mtimeMs))
}

/** @param {string} root The repository's folder. */
export function buildIfNeeded(root) {
  for (const name of ['core', 'react', 'sandbox', 'cli']) {
    const folder = join(root, 'packages', name)
    if (!existsSync(join(folder, 'node_modules/rolldown'))) {
      throw new Error('The dependencies are not installed. Run npm start, which installs them.')
    }
    // The command's build holds the examples, as its templates, and core's holds the manual.
    const manual = name === 'core' ? [join(root, 'docs')] : []
    const isStale =
      name === 'cli'
        ? needsBuild(join(folder, 'dist/cli.js'), [folder, join(root, 'examples')])
        : needsBuild(join(folder, 'dist/index.d.ts'), [join(folder, 'src'), ...manual])
    if (!isStale) continue
    console.log(`Building @handcart/${name}…`)
    const { status } = spawnSync('npm run build', {
      cwd: folder,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    if (status !== 0) throw new Error(`@handcart/${name} did not build`)
  }
}
