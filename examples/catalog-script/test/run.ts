import { spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { createSandbox } from '@handcart/sandbox'
import { onTestFinished } from 'vitest'

/** Starts the command. It inherits no settings, so it can never reach a developer's own site. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/main.ts', ...args], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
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

export const run = (args, env) => start(args, env).finished

/** A sandbox on loopback, and the settings that make the command treat it as a real site. */
export async function openSite(options) {
  const sandbox = await createSandbox(options)
  const { url, close } = await sandbox.listen(0)
  onTestFinished(close)
  const env = { WIX_API_KEY: sandbox.apiKey, WIX_SITE_ID: sandbox.siteId, WIX_BASE_URL: url }
  return { sandbox, env }
}
