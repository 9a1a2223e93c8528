// Runs `handcart create` from a clone, in the folder where the user typed the command.
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildIfNeeded } from './start/build.mjs'
import { handcart } from './start/handcart.mjs'

const root = resolve(fileURLToPath(new URL('..', import.meta.url)))
const FLAGS = ['template', 'catalog', 'client_id', 'currency', 'encoding', 'decimal', 'install']

try {
  // npm keeps the flags that come before `--`, and the shop would be made without them.
  if (FLAGS.some((flag) => `npm_config_${flag}` in process.env)) {
    throw new Error('put -- before the arguments, as in: npm run create -- my-shop --template next')
  }
  buildIfNeeded(root)
  process.chdir(process.env.INIT_CWD ?? '.')
  // `npm --prefix <clone>` sets these, and they would tie the shop's own install to the clone.
  for (const name of ['prefix', 'local_prefix', 'global_prefix', 'globalconfig']) {
    const variable = `npm_config_${name}`
    if (process.env[variable]?.startsWith(root)) delete process.env[variable]
  }
  await handcart(['create', ...process.argv.slice(2)])
} catch (error) {
  console.error(`Cannot create: ${/** @type {Error} */ (error).message}`)
  process.exitCode = 1
}
