import { checkArguments, flag, type Rule, text, wholeNumber } from '../kernel/arguments'
import { isObject } from '../kernel/body'
import { errorPage, isPageKind } from './error-page'

/** A failure to put in place of the sandbox's own answer. */
export interface Fault {
  /** Text that the path contains, or a pattern that it matches. Default: every path. */
  path?: string | RegExp
  /** Default: every method. */
  method?: string
  /** How many requests fail; `Infinity` for all. Default 1. */
  times?: number
  /** How many matching requests pass first. Default 0. */
  skip?: number
  /** Default 500. */
  status?: number
  /** A string is sent as it is, anything else as JSON. Default: an error with empty details. */
  body?: unknown
  /**
   * In place of `body`: the error page of a gateway in front of Wix, which has neither
   * Wix's error envelope nor a request id.
   */
  page?: 'html' | 'json' | 'text' | 'empty'
  headers?: Record<string, string>
  /** Drops the connection instead of answering. */
  network?: boolean
  /** Lets the request take effect first. Unless an answer is given, the connection then drops. */
  after?: boolean
}

export interface FaultControls {
  /** Of several faults that match a request, the oldest applies. Returns a function that removes it. */
  add(fault: Fault): () => void
  clear(): void
}

export interface Faults {
  controls: FaultControls
  /** Counts the request against the faults, and gives the one that strikes it. */
  take(method: string, path: string): Fault | undefined
}

const [, isCount] = wholeNumber(1)

const rules: Record<keyof Fault, Rule> = {
  path: ['a string or a RegExp', (value) => typeof value === 'string' || value instanceof RegExp],
  method: text,
  times: ['a whole number above 0, or Infinity', (value) => value === Infinity || isCount(value)],
  skip: wholeNumber(0),
  status: wholeNumber(200, 599),
  body: ['anything', () => true],
  page: ["'html', 'json', 'text' or 'empty'", isPageKind],
  headers: ['an object of header names and values', isObject],
  network: flag,
  after: flag,
}

function matches(fault: Fault, method: string, path: string): boolean {
  if (fault.method && fault.method.toUpperCase() !== method) return false
  // Unlike `test`, `search` keeps no position between calls of a global pattern.
  return fault.path instanceof RegExp
    ? path.search(fault.path) >= 0
    : path.includes(fault.path ?? '')
}

/** `undefined` when the fault drops the connection. */
export function answerOf(fault: Fault): Response | undefined {
  const { status = 500, body = { message: 'Injected fault', details: {} } } = fault
  const saysNothing = [fault.status, fault.body, fault.page].every((part) => part === undefined)
  if (fault.network || (fault.after && saysNothing)) return undefined
  const headers = new Headers(fault.headers)
  if ([204, 205, 304].includes(status)) return new Response(null, { status, headers })
  if (fault.page) return errorPage(fault.page, status, headers)
  const content = typeof body === 'string' ? body : JSON.stringify(body)
  if (!headers.has('content-type')) {
    headers.set('content-type', /^\s*</.test(content) ? 'text/html' : 'application/json')
  }
  return new Response(content, { status, headers })
}

export function createFaults(): Faults {
  const waiting = new Set<Fault & { times: number; skip: number }>()
  return {
    controls: {
      add(fault) {
        checkArguments('faults.add', fault, rules)
        if (fault.page && fault.body !== undefined) {
          throw new TypeError('faults.add takes a page or a body, not both')
        }
        // A header or body that cannot be sent throws here, where the mistake was made.
        answerOf(fault)
        const entry = { ...fault, times: fault.times ?? 1, skip: fault.skip ?? 0 }
        waiting.add(entry)
        return () => void waiting.delete(entry)
      },
      clear: () => waiting.clear(),
    },
    take(method, path) {
      for (const fault of waiting) {
        if (!matches(fault, method, path) || fault.skip-- > 0) continue
        if (--fault.times === 0) waiting.delete(fault)
        return fault
      }
      return undefined
    },
  }
}
