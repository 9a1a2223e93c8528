import { createSigner, type PluginCallInput, type WebhookTarget } from '../../events'
import { type Input, isObject } from '../../kernel/body'
import { PlatformError } from '../../kernel/errors'

const PATHS = {
  ECOM_SHIPPING_RATES: '/v1/getRates',
  ECOM_ADDITIONAL_FEES: '/v1/calculate-additional-fees',
  ECOM_VALIDATIONS: '/v1/get-violations',
}

// Guess: a plugin has five seconds to answer.
const TIMEOUT_MS = 5000
const MAX_CALLS = 1000

/** The service plugins that the sandbox's carts and checkout call. */
export type PluginType = keyof typeof PATHS

/** One call of a service plugin. */
export interface PluginCall {
  componentType: PluginType
  /** What the plugin was asked, as its handler sees it. */
  request: object
  /** Absent when there was no answer. */
  status?: number
  /** The code of a declared error, such as `MISSING_POSTAL_CODE`. */
  errorCode?: string
  /** What was wrong with the answer, or why none came. */
  problem?: string
}

export interface PluginControls {
  /**
   * Has carts and the checkout call a plugin, at a base URL or through a Web handler. It replaces
   * an earlier one of its type. Returns a function that removes it.
   */
  addPlugin(componentType: PluginType, target: WebhookTarget): () => void
  /** The latest 1000, oldest first. */
  readonly pluginCalls: readonly PluginCall[]
}

export interface Plugins {
  controls: PluginControls
  has(componentType: PluginType): boolean
  /** Never rejects. `read` checks the answer, and throws a violation for a malformed one. */
  call<Answer>(
    input: PluginCallInput & { componentType: PluginType },
    read: (body: Input) => Answer,
  ): Promise<{ answer?: Answer; problem?: string }>
}

async function post(target: WebhookTarget, path: string, token: string): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS)
  const init = { method: 'POST', body: token, headers: { 'content-type': 'text/plain' }, signal }
  if (typeof target !== 'function') {
    const url = new URL(target)
    url.pathname = url.pathname.replace(/\/$/, '') + path
    return fetch(url, { ...init, redirect: 'manual' })
  }
  // A handler in this process may ignore the signal.
  const timedOut = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason))
  })
  return Promise.race([target(new Request(`http://localhost/plugins${path}`, init)), timedOut])
}

function declaredError(status: number, body: unknown): string | undefined {
  if (status >= 500 || !isObject(body) || !isObject(body.applicationError)) return undefined
  return String(body.applicationError.code)
}

export function createPlugins(): Plugins {
  const targets = new Map<PluginType, { target: WebhookTarget }>()
  const pluginCalls: PluginCall[] = []

  function addPlugin(componentType: PluginType, target: WebhookTarget): () => void {
    if (!Object.hasOwn(PATHS, componentType)) {
      throw new TypeError(`addPlugin takes one of ${Object.keys(PATHS).join(', ')}`)
    }
    if (
      typeof target !== 'function' &&
      !/^https?:$/.test(URL.parse(String(target))?.protocol ?? '')
    ) {
      throw new TypeError('addPlugin takes an http(s) URL or a function from Request to Response')
    }
    const entry = { target }
    targets.set(componentType, entry)
    return () => void (targets.get(componentType) === entry && targets.delete(componentType))
  }

  return {
    controls: { addPlugin, pluginCalls },
    has: (componentType) => targets.has(componentType),
    async call(input, read) {
      const { componentType } = input
      const target = targets.get(componentType)?.target
      if (!target) return {}
      const call: PluginCall = { componentType, request: JSON.parse(JSON.stringify(input.request)) }
      if (pluginCalls.push(call) > MAX_CALLS) pluginCalls.shift()
      // Signed in real time: a handler refuses a token from the sandbox clock's future.
      const token = await (await createSigner()).signPluginCall(input)
      try {
        const response = await post(target, PATHS[componentType], token)
        call.status = response.status
        const body: unknown = await response.json().catch(() => undefined)
        if (response.status === 200 && isObject(body)) return { answer: read(body) }
        if (response.status === 200)
          call.problem = 'answered with something other than a JSON object'
        else call.errorCode = declaredError(response.status, body)
        if (call.errorCode) return {}
        call.problem ??= `answered with status ${response.status}`
      } catch (error) {
        call.problem =
          error instanceof PlatformError
            ? `gave a malformed answer: ${error.message}`
            : `did not answer: ${error}`
      }
      call.problem = `The ${componentType} plugin ${call.problem}`
      return { problem: call.problem }
    },
  }
}
