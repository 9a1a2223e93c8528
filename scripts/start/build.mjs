import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/**
 * @param {string} folder A package's folder.
 * @returns {boolean} True when it has no build, or one older than its source.
 */
export function needsBuild(folder) {
  const built = statSync(join(folder, 'dist/index.js'), { throwIfNoEntry: false })
  const source = join(folder, 'src')
  return (
    !built ||
    readdirSync(source, { recursive: true })
      .filter((file) => /(?<!\.test|\.test-d)\.tsx?$/.test(file))
      .some((file) => statSync(join(source, file)).mtimeMs > built.mtimeMs)
  )
}

/**
 * @param {string} root The repository's folder.
 * @param {string[]} names Packages, each after those that it imports.
 */
export function buildIfNeeded(root, names) {
  for (const name of names) {
    const folder = join(root, 'packages', name)
    if (!existsSync(join(folder, 'node_modules/rolldown'))) {
      throw new Error('The dependencies are not installed. Run npm start, which installs them.')
    }
    if (!needsBuild(folder)) continue
    console.log(`Building @handcart/${name}…`)
    const { status } = spawnSync('npm run build', {
      cwd: folder,
      shell: true,
      stdio: ['ignore', 'ignore', 'inherit'],
    })
    if (status !== 0) throw new Error(`@handcart/${name} did not build`)
  }
}
