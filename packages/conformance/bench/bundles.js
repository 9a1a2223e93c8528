import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'

export const PACKAGE_DIR = fileURLToPath(new URL('..', import.meta.url))

/** The most that our one-file bundle may weigh, as a share of the official one. */
export const ONE_FILE_SHARE = 0.52

const oursWith = (products) => `export { createClient, oauthStrategy } from '@handcart/core'
    export { signIn } from '@handcart/core/identity'
    export { currentCart } from '@handcart/core/ecom'
    export { ${products}, collections } from '@handcart/core/stores'
    export { redirects } from '@handcart/core/redirects'`

/** What the one-file bundle holds of each SDK: sign-in, cart, catalog and redirect calls. */
export const IMPORTS = {
  ours: oursWith('products'),
  /** Without the catalog writes, which the platform refuses a shopper. */
  oursReading: oursWith('productReads'),
  official: `export { createClient, OAuthStrategy } from '@wix/sdk'
    export { currentCart } from '@wix/ecom'
    export { products, collections } from '@wix/stores'
    export { redirects } from '@wix/redirects'`,
}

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
