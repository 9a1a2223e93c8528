import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { createSandbox } from '@handcart/sandbox'
import { onTestFinished } from 'vitest'
import { run } from '../src/program'

export function inFolder(name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'handcart-cli-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, name)
}

export function fileWith(content: string | Uint8Array) {
  const path = inFolder('file.csv')
  writeFileSync(path, content)
  return path
}

/** Runs the command in this process. `onOutput` hears each piece of either stream. */
export async function handcart(
  args,
  {
    env = {},
    input = '',
    stdin = Readable.from(input ? [input] : []),
    signal = new AbortController().signal,
    isTTY = false,
    onOutput = (_text) => {},
  } = {},
) {
  const output = { stdout: '', stderr: '' }
  const capture = (name) =>
    new Writable({
      write(text, _encoding, done) {
        output[name] += text
        onOutput(String(text))
        done()
      },
    })
  const [stdout, stderr] = [capture('stdout'), Object.assign(capture('stderr'), { isTTY })]
  const code = await run(args, {
    stdin,
    stdout,
    stderr,
    env,
    signal,
  })
  return { code, ...output }
}

/** A sandbox on loopback, and the command set up for it. Its reads do not lag, as waiting would take real time. */
export async function openStore(options?) {
  const sandbox = await createSandbox({ catalog: 'v1', readLag: 0, ...options })
  const { url, close } = await sandbox.listen(0)
  onTestFinished(close)
  const env = { WIX_API_KEY: sandbox.apiKey, WIX_SITE_ID: sandbox.siteId, WIX_BASE_URL: url }
  return { sandbox, url, env, run: (args, options?) => handcart(args, { env, ...options }) }
}
