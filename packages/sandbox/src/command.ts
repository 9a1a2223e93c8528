import { parseArgs } from 'node:util'
import { ORDERS_PATH } from './commerce/orders/orders-page'
import type { Listener } from './gateway/listen'
import { MAILBOX_PATH } from './identity/hosted/mailbox-page'
import type { SandboxOptions } from './options'
import { connectionDetails } from './pages/home'
import { createSandbox } from './sandbox'

const DEFAULT_PORT = 4010

const HELP = `Usage: handcart-sandbox [options]

Serves a stand-in for a Wix store on 127.0.0.1. It forgets everything when it stops.

  --port <number>           Port to listen on; 0 picks a free one (default ${DEFAULT_PORT})
  --catalog <v1|v3>         Catalog version (default v1)
  --products <number>       How many products to seed (default 24)
  --currency <code>         ISO 4217 currency (default USD)
  --email-verification      New members confirm a code from the mailbox
  --owner-approval          New members are held as pending
  --captcha                 Register and login calls need a captcha token
  --second-factor           Logins need a code from the mailbox
  --merge-carts             A guest's cart joins the member's at login
  --no-cart-v1              Cart V1 and Checkout V1 answer 404
  --redirect-uri <url>      Allowed login redirect URI; repeat for more (default: loopback)
  --redirect-domain <host>  Allowed callback domain; repeat for more (default: loopback)
  --webhook <url>           Deliver signed events here, and print the key and each answer
  --latency <ms>            Wait before each answer
  --rate-limit <number>     Requests allowed per minute
  -h, --help                Show this text`

const FLAGS = {
  port: { type: 'string' },
  catalog: { type: 'string' },
  products: { type: 'string' },
  currency: { type: 'string' },
  'email-verification': { type: 'boolean' },
  'owner-approval': { type: 'boolean' },
  captcha: { type: 'boolean' },
  'second-factor': { type: 'boolean' },
  'merge-carts': { type: 'boolean' },
  'no-cart-v1': { type: 'boolean' },
  'redirect-uri': { type: 'string', multiple: true },
  'redirect-domain': { type: 'string', multiple: true },
  webhook: { type: 'string' },
  latency: { type: 'string' },
  'rate-limit': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

export interface Command {
  help: boolean
  port: number
  webhook?: string
  options: SandboxOptions
}

export function parseCommand(args: string[]): Command {
  const { values } = parseArgs({ args, options: FLAGS })

  function number(flag: 'port' | 'products' | 'latency' | 'rate-limit'): number | undefined {
    const value = values[flag]
    if (value === undefined) return undefined
    if (/^\d+$/.test(value)) return Number(value)
    throw new TypeError(`--${flag} must be a whole number, not "${value}"`)
  }

  if (
    values.webhook !== undefined &&
    !(/^https?:\/\//.test(values.webhook) && URL.canParse(values.webhook))
  ) {
    throw new TypeError('--webhook must be an http(s) URL')
  }
  const requests = number('rate-limit')
  return {
    help: values.help ?? false,
    port: number('port') ?? DEFAULT_PORT,
    webhook: values.webhook,
    options: {
      // createSandbox checks it, with the rest.
      catalog: values.catalog as SandboxOptions['catalog'],
      productCount: number('products'),
      currency: values.currency,
      emailVerification: values['email-verification'],
      ownerApproval: values['owner-approval'],
      captcha: values.captcha,
      secondFactor: values['second-factor'],
      mergeCartsAtLogin: values['merge-carts'],
      cartV1: !values['no-cart-v1'],
      redirectUris: values['redirect-uri'],
      redirectDomains: values['redirect-domain'],
      latency: number('latency'),
      rateLimit: requests === undefined ? undefined : { requests, perMs: 60_000 },
    },
  }
}

/** Does what the arguments say. Resolves once the sandbox listens, or with nothing after `--help`. */
export async function runCommand(
  args: string[],
  print: (text: string) => void,
): Promise<Listener | undefined> {
  const { help, port, webhook, options } = parseCommand(args)
  if (help) return void print(HELP)
  const sandbox = await createSandbox(options)
  const listener = await sandbox.listen(port)
  const rows = [
    ...connectionDetails(listener.url),
    ['Orders', listener.url + ORDERS_PATH] as const,
    ['Mailbox', listener.url + MAILBOX_PATH] as const,
  ]
  const table = rows.map(([label, value]) => `  ${label.padEnd(13)}${value}`)
  print(['The Handcart sandbox is running. Ctrl-C stops it.', '', ...table].join('\n'))
  if (webhook) {
    sandbox.webhooks.subscribe(webhook, {
      onAttempt: ({ status }, { type }) => print(`${type}: ${status ?? 'no answer'}`),
    })
    print(`\nEvents go to ${webhook}. Their key is new at each start:\n\n${sandbox.publicKey}`)
  }
  return listener
}
