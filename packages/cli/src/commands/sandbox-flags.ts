import type { SandboxOptions } from '@handcart/sandbox'
import type { Command } from 'commander'
import type { FileFlags } from '../csv/table'
import { InputError } from '../input-error'
import { DEFAULT_KEY_FILE } from '../webhook-key'

export interface SandboxFlags extends FileFlags {
  empty?: boolean
  products?: string
  port: string
  catalog: 'v1' | 'v3'
  currency?: string
  webhook?: string
  keyFile: string
  emailVerification?: boolean
  ownerApproval?: boolean
  captcha?: boolean
  secondFactor?: boolean
  mergeCarts?: boolean
  cartV1: boolean
  quirks: boolean
  redirectUri?: string[]
  redirectDomain?: string[]
  latency?: string
  rateLimit?: string
  json?: boolean
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value.trim()]

export function withSandboxFlags(command: Command): Command {
  return command
    .option('--empty', 'start with no products')
    .option('--products <number>', 'start with this many sample products (default: 24)')
    .option('--port <number>', 'the port on 127.0.0.1; 0 picks a free one', '4010')
    .option('--currency <code>', "the store's currency (default: USD)")
    .option('--webhook <url>', 'deliver signed events here, and print their key')
    .option('--key-file <path>', "where the events' private key is kept", DEFAULT_KEY_FILE)
    .option('--email-verification', 'new members enter a code from the mailbox')
    .option('--owner-approval', 'new members wait for approval')
    .option('--captcha', 'register and login calls need a captcha token')
    .option('--second-factor', 'logins need a code from the mailbox')
    .option('--merge-carts', "the store merges a guest's cart into the member's at login")
    .option('--no-cart-v1', 'Cart V1 and Checkout V1 answer 404')
    .option('--no-quirks', "leave out lagging reads and live stores' other quirks")
    .option('--redirect-uri <url>', 'a URL that logins may return to; repeat for more', collect)
    .option(
      '--redirect-domain <host>',
      'a host that checkout may return to; repeat for more',
      collect,
    )
    .option('--latency <ms>', 'wait before each answer')
    .option('--rate-limit <number>', 'the requests allowed in a minute')
}

export function wholeNumber(flag: string, text: string, min: number, max: number): number {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN
  if (number >= min && number <= max) return number
  throw new InputError(`${flag} must be a whole number from ${min} to ${max}.`)
}

/** The options that the flags set, apart from the products of a file and the key. */
export function optionsOf(flags: SandboxFlags): SandboxOptions {
  const optional = (flag: string, text: string | undefined, min = 0): number | undefined =>
    text === undefined ? undefined : wholeNumber(flag, text, min, 1_000_000)
  const requests = optional('--rate-limit', flags.rateLimit, 1)
  return {
    catalog: flags.catalog,
    productCount: optional('--products', flags.products),
    currency: flags.currency?.trim().toUpperCase(),
    emailVerification: flags.emailVerification,
    ownerApproval: flags.ownerApproval,
    captcha: flags.captcha,
    secondFactor: flags.secondFactor,
    mergeCartsAtLogin: flags.mergeCarts,
    cartV1: flags.cartV1,
    quirks: flags.quirks,
    redirectUris: flags.redirectUri,
    redirectDomains: flags.redirectDomain,
    latency: optional('--latency', flags.latency),
    rateLimit: requests === undefined ? undefined : { requests, perMs: 60_000 },
  }
}
