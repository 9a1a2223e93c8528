import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

export const PACKAGE_DIR = fileURLToPath(new URL('..', import.meta.url))

/**
 * Bundles the built packages for a browser, React aside.
 * Gives the gzipped size, and the files that add to it.
 */
export async function bundle(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: PACKAGE_DIR },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    external: ['react', 'node:async_hooks'],
    // The repository's own settings would lead to the source, which is not what users install.
    tsconfigRaw: {},
    outfile: 'bundle.js',
    logLevel: 'error',
    write: false,
    metafile: true,
  })
  const { inputs } = metafile.outputs['bundle.js']
  return {
    bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    inputs: Object.keys(inputs).filter((name) => inputs[name].bytesInOutput > 0),
  }
}
