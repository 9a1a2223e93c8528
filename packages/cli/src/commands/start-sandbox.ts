import { once } from 'node:events'
import { readCatalogFile } from '../catalog-file/read'
import type { FileFlags } from '../csv/table'
import { InputError } from '../input-error'
import { openSandbox } from '../sandbox'
import { count, EXIT, print, printJson, type Terminal } from '../terminal'

export interface SandboxFlags extends FileFlags {
  empty?: boolean
  port: string
  catalog: 'v1' | 'v3'
  currency?: string
  webhook?: string
  json?: boolean
}

/** Serves a sandbox until Ctrl-C. */
export async function startSandbox(
  path: string | undefined,
  flags: SandboxFlags,
  { stdout, stderr, signal }: Terminal,
): Promise<number> {
  const { catalog, webhook } = flags
  const port = /^\s*\d+\s*$/.test(flags.port) ? Number(flags.port) : -1
  if (port < 0 || port > 65_535)
    throw new InputError('--port must be a whole number from 0 to 65535.')
  if (webhook !== undefined && !(/^https?:\/\//i.test(webhook) && URL.canParse(webhook))) {
    throw new InputError('--webhook must be an http(s) URL.')
  }
  if (path && flags.empty) throw new InputError('Pass a file or --empty, not both.')
  const file = path ? await readCatalogFile(path, flags) : undefined
  const notes = file?.notes ?? []

  const currency = flags.currency?.trim().toUpperCase()
  const products = flags.empty ? [] : file?.drafts
  const sandbox = await openSandbox({ catalog, currency, products, guestsReadOrders: true }, file)
  if (webhook) {
    sandbox.webhooks.subscribe(webhook, {
      onAttempt: ({ status }, { type }) => print(stderr, `${type}: ${status ?? 'no answer'}`),
    })
  }
  const listener = await sandbox.listen(port)

  const { clientId, apiKey, siteId, appId, appSecret, instanceId, publicKey } = sandbox
  const settings = { baseUrl: listener.url, clientId, apiKey, siteId, appId, appSecret, instanceId }
  const size = sandbox.catalog.products().length
  if (flags.json) {
    printJson(stdout, { ...settings, publicKey, catalog, products: size, notes })
  } else {
    const variables = Object.entries(settings).map(
      ([name, value]) => `WIX_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}=${value}`,
    )
    print(
      stdout,
      ...notes.map((note) => `Note: ${note}`),
      `A Catalog ${catalog.toUpperCase()} sandbox with ${count(size, 'product')} is running. Ctrl-C stops it.`,
      `Its home page is ${listener.url}/`,
      '',
      ...variables,
    )
    if (webhook) {
      // On one line and without its PEM armour, the key suits a .env file and a shell alike.
      const key = publicKey.replace(/-----.*?-----|\s/g, '')
      print(
        stdout,
        `WIX_PUBLIC_KEY=${key}`,
        '',
        `Events go to ${webhook}. Their key is new at each start.`,
      )
    }
  }

  if (!signal.aborted) await once(signal, 'abort')
  await listener.close()
  return EXIT.done
}
