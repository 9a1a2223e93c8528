import { picturesRule } from './catalog/given-pictures'
import { catalogRules } from './catalog/quirks'
import { commerceRules } from './commerce/switches'
import { checkArguments, flag, type Rule, text, wholeNumber } from './kernel/arguments'
import { isObject } from './kernel/body'
import {
  defaultSettings,
  type SandboxOptions,
  type SandboxSwitches,
  type Settings,
} from './options'

const MAX_PRODUCTS = 1_000_000

function listOf(wanted: string, test: (item: string) => boolean): Rule {
  return [
    `a list of ${wanted}`,
    (value) =>
      Array.isArray(value) && value.every((item) => typeof item === 'string' && test(item)),
  ]
}

function isHostName(name: string): boolean {
  const url = `http://${name}`
  return URL.canParse(url) && new URL(url).hostname === name.toLowerCase()
}

const [, isPositive] = wholeNumber(1)

const switchRules: Record<keyof SandboxSwitches, Rule> = {
  redirectUris: listOf('absolute URLs', (uri) => URL.canParse(uri)),
  redirectDomains: listOf('host names, without scheme or port', isHostName),
  cartV1: flag,
  mergeCartsAtLogin: flag,
  visitorsReadCatalogVersion: flag,
  shoppersReadInventory: flag,
  platformizedListsHidden: flag,
  guestsReadOrders: flag,
  rotateRefreshTokens: flag,
  published: flag,
  emailVerification: flag,
  ownerApproval: flag,
  captcha: flag,
  ...catalogRules,
  ...commerceRules,
  secondFactor: flag,
  rateLimit: [
    '{ requests, perMs }, both whole numbers above 0',
    (value) => isObject(value) && isPositive(value.requests) && isPositive(value.perMs),
  ],
  latency: [
    'a number of milliseconds, 0 or more, or a function that gives one',
    (value) => typeof value === 'function' || (Number.isFinite(value) && Number(value) >= 0),
  ],
}

const optionRules: Record<keyof SandboxOptions, Rule> = {
  catalog: ["'v1' or 'v3'", (value) => value === 'v1' || value === 'v3'],
  productCount: wholeNumber(0, MAX_PRODUCTS),
  products: [
    `an array of up to ${MAX_PRODUCTS} drafts`,
    (value) => Array.isArray(value) && value.length <= MAX_PRODUCTS,
  ],
  pictures: picturesRule,
  currency: [
    'an ISO 4217 code such as USD',
    (value) => typeof value === 'string' && /^[A-Z]{3}$/.test(value),
  ],
  privateKey: text,
  ...switchRules,
}

function assign(settings: Settings, options: SandboxOptions): Settings {
  for (const [name, value] of Object.entries(options)) {
    Object.assign(settings, { [name]: value ?? defaultSettings[name as keyof Settings] })
  }
  return settings
}

export function createSettings(options: SandboxOptions): Settings {
  checkArguments('createSandbox', options, optionRules)
  if (options.products && options.productCount !== undefined) {
    throw new TypeError('createSandbox takes products or productCount, not both')
  }
  const named = options.products?.map((draft) => draft?.currency).find(Boolean)
  const currency =
    options.currency ?? (named === undefined ? undefined : String(named).trim().toUpperCase())
  checkArguments('createSandbox', { currency }, optionRules)
  return assign({ ...defaultSettings }, { ...options, currency })
}

/** Changes all the switches given, or none. `undefined` restores a default. */
export function changeSettings(settings: Settings, switches: SandboxSwitches): void {
  checkArguments('configure', switches, switchRules)
  assign(settings, switches)
}
