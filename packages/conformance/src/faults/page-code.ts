import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const ENTRY = `
export { cookieStorage, createClient, oauthStrategy, serverSessionStrategy } from './index'
export { signIn } from './identity/index'
export { createCartStore } from './storefront/index'
`
const GLOBALS = [
  'window',
  'document',
  'location',
  'navigator',
  'localStorage',
  'BroadcastChannel',
  'performance',
  'setTimeout',
]

const { outputFiles } = await build({
  stdin: {
    contents: ENTRY,
    resolveDir: fileURLToPath(new URL('../../../core/src', import.meta.url)),
  },
  bundle: true,
  globalName: 'core',
  write: false,
})
const evaluate = new Function(...GLOBALS, 'globalThis', `${outputFiles[0].text}; return core`)

/** A copy of core that sees one page's globals, so that tabs and servers can share a process. */
export function loadCore(page) {
  return evaluate(...GLOBALS.map((name) => page[name]), { ...page, crypto, Request })
}
