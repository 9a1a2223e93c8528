import { usageError } from '../errors/error'
import { buildHeaders } from '../http/transport'
import type { TransportOptions } from '../http/types'
import { parseUrl } from '../http/url'
import { wholeNumber } from '../values/arguments'

/** Timers fire at once when given more than this. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1

/** Fails at once on a setting that would otherwise fail every call. */
export function checkOptions({
  baseUrl,
  timeoutMs = 1,
  retries = 0,
  fetch,
  headers,
  servicePrefixes,
}: TransportOptions & { servicePrefixes?: object }): void {
  if (
    baseUrl !== undefined &&
    !(/^\s*https?:\/\/[^\s?#@]+\s*$/i.test(baseUrl) && parseUrl(baseUrl))
  ) {
    throw usageError('baseUrl must be an http(s) URL with no credentials, query or fragment')
  }
  if (!(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    throw usageError(`timeoutMs must be from 1 to ${MAX_TIMEOUT_MS}`)
  }
  wholeNumber(retries, 'retries', 0)
  if (
    !Object.values({ ...servicePrefixes }).every((prefix = '') => /^(\/|$)/.test(prefix as string))
  ) {
    throw usageError('servicePrefixes must start with a slash')
  }
  if (headers) buildHeaders(headers)
  if (fetch) requireFunction(fetch, 'fetch must be a function')
}

export function requireFunction(value: unknown, problem: string): void {
  if (typeof value !== 'function') throw usageError(problem)
}
