// Runs the Vite shop as its own `npm run dev` does, but with the `.env` in the repository's root.
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildIfNeeded } from './start/build.mjs'
import { handcart } from './start/handcart.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const shop = join(root, 'examples/storefront')
const vite = [process.execPath, join(shop, 'node_modules/vite/bin/vite.js'), shop]

try {
  buildIfNeeded(root)
  await handcart(['dev', '--port', '5173', ...process.argv.slice(2), '--', ...vite, '-l', 'warn'])
} catch (error) {
  console.error(`Cannot start: ${/** @type {Error} */ (error).message}`)
  process.exitCode = 1
}
