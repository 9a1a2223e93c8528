import type { CallOptions, TransportOptions } from '../http/types'
import type { OptionNames } from '../values/arguments'
import type { ClientOptions, Modules } from './types'

const SHARED_OPTIONS: OptionNames<Omit<CallOptions, 'signal'>> = {
  headers: true,
  timeoutMs: true,
  retries: true,
  language: true,
  currency: true,
  fetchOptions: true,
  waitOutRateLimits: true,
}

export const CALL_OPTIONS: OptionNames<CallOptions> = { signal: true, ...SHARED_OPTIONS }

export const CLIENT_OPTIONS: OptionNames<ClientOptions<Modules, unknown>> = {
  auth: true,
  modules: true,
  baseUrl: true,
  fetch: true,
  ...SHARED_OPTIONS,
  elevatedAuth: true,
  servicePrefixes: true,
  onRequest: true,
  onResponse: true,
}

/** Options that `withOptions` omits keep their values. Headers and fetch options are merged by name. */
export function mergeOptions<Settings extends TransportOptions>(
  settings: Settings,
  changes: CallOptions,
): Settings {
  const given = Object.entries(changes).filter(
    ([name, value]) => name in CALL_OPTIONS && value !== undefined,
  )
  return {
    ...settings,
    ...Object.fromEntries(given),
    headers: { ...settings.headers, ...changes.headers },
    fetchOptions: { ...settings.fetchOptions, ...changes.fetchOptions },
  }
}
