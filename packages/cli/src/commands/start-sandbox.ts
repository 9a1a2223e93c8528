import { once } from 'node:events'
import { InputError } from '../input-error'
import { openSandbox, openSandboxWithFile } from '../sandbox'
import { count, EXIT, print, printJson, type Terminal } from '../terminal'
import { keptWebhookKey } from '../webhook-key'
import { optionsOf, type SandboxFlags, wholeNumber } from './sandbox-flags'

/** Serves a sandbox until Ctrl-C. */
export async function startSandbox(
  path: string | undefined,
  flags: SandboxFlags,
  { stdout, stderr, signal }: Terminal,
): Promise<number> {
  const { catalog, webhook } = flags
  const port = wholeNumber('--port', flags.port, 0, 65_535)
  const options = optionsOf(flags)
  if (webhook !== undefined && !(/^https?:\/\//i.test(webhook) && URL.canParse(webhook))) {
    throw new InputError('--webhook must be an http(s) URL.')
  }
  if ([path, flags.empty, flags.products].filter(Boolean).length > 1) {
    throw new InputError('Pass only one of a file, --empty and --products.')
  }

  const privateKey = webhook ? keptWebhookKey(flags.keyFile) : undefined
  const products = flags.empty ? [] : undefined
  const { sandbox, notes } = path
    ? await openSandboxWithFile({ ...options, privateKey }, path, flags)
    : { sandbox: await openSandbox({ ...options, products, privateKey }), notes: [] }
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
        `Events go to ${webhook}. Their private key is kept in ${flags.keyFile}.`,
      )
    }
  }

  if (!signal.aborted) await once(signal, 'abort')
  await listener.close()
  return EXIT.done
}
