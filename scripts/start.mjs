// Runs the example storefront: on a sandbox, or on the store that `.env` names.
// Both servers live in this process, so whatever ends it ends them.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { buildIfNeeded } from './start/build.mjs'
import { readSettings } from './start/settings.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const app = join(root, 'examples/storefront')

/** @param {string} name One of the storefront's dependencies. */
function importFromApp(name) {
  return import(pathToFileURL(createRequire(join(app, 'package.json')).resolve(name)).href)
}

/**
 * @param {'v1' | 'v3'} catalog
 * @returns {Promise<{ clientId: string, baseUrl: string }>}
 */
async function startSandbox(catalog) {
  const { createSandbox } = await importFromApp('@handcart/sandbox')
  const sandbox = await createSandbox({ catalog })
  return { clientId: sandbox.clientId, baseUrl: (await sandbox.listen(0)).url }
}

/**
 * @param {number} port Tried first, and then the ones after it.
 * @param {Record<string, string>} settings What the app reads from `import.meta.env`.
 * @returns {Promise<number>} The port that it listens on.
 */
async function startStorefront(port, settings) {
  Object.assign(process.env, settings)
  const { createServer } = await importFromApp('vite')
  const server = await createServer({ root: app, logLevel: 'warn', server: { port } })
  await server.listen()
  return server.httpServer.address().port
}

async function start() {
  const settings = readSettings('.env', process.env)
  const onSandbox = !settings.clientId
  buildIfNeeded(root, onSandbox ? ['core', 'react', 'sandbox'] : ['core', 'react'])

  const { clientId, baseUrl = '' } = onSandbox ? await startSandbox(settings.catalog) : settings
  const port = await startStorefront(settings.port, {
    VITE_CLIENT_ID: clientId,
    VITE_BASE_URL: baseUrl,
    VITE_SANDBOX: onSandbox ? 'true' : '',
  })
  const url = `http://localhost:${port}`

  const lines = [
    port !== settings.port && `Port ${settings.port} is busy, so the storefront is on ${port}.`,
    `Storefront  ${url}`,
    ...(onSandbox
      ? [
          `Sandbox     ${baseUrl} (Catalog ${settings.catalog.toUpperCase()})`,
          'To open your own store, set WIX_CLIENT_ID in .env.',
        ]
      : [
          `Store       client id ${clientId}${baseUrl && ` at ${baseUrl}`}`,
          `Its OAuth app must allow ${url}, ${url}/callback and ${url}/password-changed as redirect URIs.`,
        ]),
    'Press Ctrl-C to stop.',
  ]
  console.log(`\n  ${lines.filter(Boolean).join('\n  ')}\n`)
}

// Without this, npm reports Ctrl-C as a failure.
process.once('SIGINT', () => process.exit(0))

start().catch((error) => {
  console.error(`Cannot start: ${error.message}`)
  process.exit(1)
})
