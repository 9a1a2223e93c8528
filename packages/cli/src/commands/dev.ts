import { freePort, opens } from '../dev/ports'
import { readSettings } from '../dev/settings'
import { ownStore, type ProductFlags, sandboxStore } from '../dev/shop-store'
import { InputError } from '../input-error'
import { runChild } from '../run-child'
import { EXIT, print, type Terminal } from '../terminal'
import { wholeNumber } from './sandbox-flags'

interface DevFlags extends ProductFlags {
  port: string
  webhook?: string
  test?: boolean
}

/** Runs a shop's server or its tests, beside a sandbox unless the settings name a store. */
export async function dev(command: string[], flags: DevFlags, terminal: Terminal): Promise<number> {
  const { webhook, test } = flags
  if (webhook !== undefined && !webhook.startsWith('/')) {
    throw new InputError('--webhook must be a path in the shop, such as /api/webhooks.')
  }
  const settings = readSettings('.', terminal)
  const wanted = settings.port ?? wholeNumber('--port', flags.port, 1, 65_535)
  const port = await freePort(test ? undefined : wanted)
  const url = `http://localhost:${port}`
  const store =
    settings.store && !test
      ? ownStore(settings.store, url)
      : await sandboxStore(settings.version, flags, webhook && url + webhook)

  const ended = new AbortController()
  async function announce(): Promise<void> {
    if (!(await opens(port, ended.signal))) return
    const moved = port === wanted ? [] : [`Port ${wanted} is busy, so the shop is on ${port}.`]
    const lines = [...moved, `Shop     ${url}`, ...store.lines, 'Press Ctrl-C to stop.']
    print(terminal.stdout, '', ...lines.map((line) => `  ${line}`), '')
  }

  try {
    if (!test) void announce()
    const env = { ...terminal.env, ...store.variables, PORT: String(port) }
    const code = await runChild(command, { ...terminal, env })
    if (!terminal.signal.aborted) return code
    // Ctrl-C is how a server is meant to end, and npm would report any other code as a failure.
    return test ? EXIT.interrupted : EXIT.done
  } finally {
    ended.abort()
    await store.close?.()
  }
}
