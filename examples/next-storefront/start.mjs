// Runs `next dev`, against a local sandbox unless a store's client id is set.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { createSandbox } from '@handcart/sandbox'

process.chdir(import.meta.dirname)
if (existsSync('.env.local')) process.loadEnvFile('.env.local')
const env = { NEXT_TELEMETRY_DISABLED: '1', ...process.env }

if (!env.WIX_CLIENT_ID) {
  if (env.WIX_BASE_URL?.trim()) {
    console.error('Cannot start: WIX_BASE_URL needs WIX_CLIENT_ID beside it')
    process.exit(1)
  }
  const sandbox = await createSandbox({ catalog: env.SANDBOX_CATALOG || undefined })
  const { url } = await sandbox.listen(0)
  Object.assign(env, { WIX_CLIENT_ID: sandbox.clientId, WIX_BASE_URL: url })
  console.log(`Sandbox at ${url}. Log in as shopper@example.com with sandbox-password.`)
}

const cli = createRequire(import.meta.url).resolve('next/dist/bin/next')
const args = [cli, 'dev', '--hostname', '127.0.0.1', ...process.argv.slice(2)]
const next = spawn(process.execPath, args, { env, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => next.kill(signal))
next.on('exit', (code) => process.exit(code ?? 0))
