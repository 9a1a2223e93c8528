import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

/** @typedef {import('rolldown').OutputOptions} OutputOptions */
/** @typedef {import('rolldown').RolldownOptions} RolldownOptions */

// Helpers that the compiler adds are bundled, as users do not install them.
const isPackage = (/** @type {string} */ id) =>
  /^[@a-z]/.test(id) && !/^([a-z]:[\\/]|@oxc-project)/.test(id)
const isJose = (/** @type {string} */ id) => /^jose($|\/)/.test(id)

/**
 * @returns {Record<string, string>} The source of each entry that the package in the current
 * folder exports, by the name of its built file.
 */
export function entries() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'))
  return Object.fromEntries(
    Object.keys(exports)
      .filter((subpath) => subpath !== './package.json')
      .map((subpath) => [subpath.slice(2) || 'index', `./${join('src', subpath, 'index.ts')}`]),
  )
}

/**
 * @param {Record<string, string>} input
 * @param {OutputOptions} output
 * @returns {RolldownOptions}
 */
function build(input, output, external = isPackage) {
  return {
    input,
    external,
    platform: 'neutral',
    transform: { target: 'es2022' },
    preserveEntrySignatures: 'strict',
    experimental: { attachDebugInfo: 'none' },
    // The declarations carry the documentation.
    output: { dir: 'dist', comments: { jsdoc: false }, minifyInternalExports: false, ...output },
  }
}

/**
 * One file for each source module, so that an app's own code splitting can part them.
 * @param {OutputOptions} [output]
 * @returns {RolldownOptions}
 */
export function forBundlers(output) {
  return build(entries(), { dir: 'dist/modules', preserveModules: true, ...output })
}

/**
 * Few files, as Node pays for each one that it loads.
 * @param {OutputOptions} [output]
 * @returns {RolldownOptions}
 */
export function forNode(output, input = entries()) {
  return build(input, { chunkFileNames: '[name]-[hash].js', ...output })
}

/** @returns {string} jose's licence, which must travel with a copy of its code. */
function joseLicence() {
  const manifest = createRequire(resolve('package.json')).resolve('jose/package.json')
  return `/*! Includes jose.\n\n${readFileSync(join(dirname(manifest), 'LICENSE.md'), 'utf8')}*/`
}

/**
 * For loaders that cannot require an ES module or run `import()`, such as Jest's. jose comes as an
 * ES module only, so this build holds a copy.
 * @param {OutputOptions} [output]
 * @returns {RolldownOptions}
 */
export function forCommonJs(output) {
  return build(
    entries(),
    {
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      esModule: true,
      strict: true,
      generatedCode: { symbols: false },
      dynamicImportInCjs: false,
      postFooter: ({ moduleIds }) =>
        moduleIds.some((id) => /[\\/]jose[\\/]/.test(id)) ? joseLicence() : '',
      ...output,
    },
    (id) => isPackage(id) && !isJose(id),
  )
}
