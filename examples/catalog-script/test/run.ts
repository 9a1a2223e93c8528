import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { build } from 'rolldown'
import { onTestFinished } from 'vitest'

const inExample = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))

// tsx compiles hundreds of files on every start, so most tests run the script bundled once.
const BUNDLE = inExample('.cache/main.js')
await build({
  input: inExample('src/main.ts'),
  platform: 'node',
  output: { file: BUNDLE, codeSplitting: false },
})

/** What `pnpm catalog` runs. */
export const FROM_SOURCE = ['--import', 'tsx', 'src/main.ts']

/** Starts the command. It inherits no settings, so it can never reach a developer's own site. */
export function start(args, env = {}, script = [BUNDLE]) {
  const child = spawn(process.execPath, [...script, ...args], {
    cwd: inExample(''),
    env: { PATH: process.env.PATH, ...env },
  })
  const output = { stdout: '', stderr: '' }
  for (const name of Object.keys(output)) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  const finished = new Promise((resolve) => {
    child.on('close', (status) => {
      const rows = output.stdout.split('\n').filter(Boolean)
      resolve({ ...output, status, rows: rows.map((row) => row.split('\t')) })
    })
  })
  return { child, finished }
}

export const run = (args, env, script) => start(args, env, script).finished

/** A sandbox on loopback, and the settings that make the command treat it as a real site. */
export async function openSite(options) {
  const sandbox = await createSandbox({ readLag: 0, ...options })
  const { url, close } = await sandbox.listen(0)
  onTestFinished(close)
  const env = { WIX_API_KEY: sandbox.apiKey, WIX_SITE_ID: sandbox.siteId, WIX_BASE_URL: url }
  return { sandbox, env }
}
