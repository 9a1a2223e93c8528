import { createSigner, type PluginCallInput, type WebhookTarget } from '../../events'
import { checkTarget, postToken } from '../../gateway/outbound'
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

/** Reads an answer, or notes on `call` why there is none to use. */
function readAnswer<Answer>(
  call: PluginCall,
  body: unknown,
  read: (body: Input) => Answer,
): Answer | undefined {
  const { status = 0 } = call
  if (status === 200 && isObject(body)) return read(body)
  if (status === 200) {
    call.problem = 'answered with something other than a JSON object'
  } else if (status < 500 && isObject(body) && isObject(body.applicationError)) {
    call.errorCode = String(body.applicationError.code)
  } else {
    call.problem = `answered with status ${status}`
  }
  return undefined
}

export function createPlugins(privateKey?: string): Plugins {
  const targets = new Map<PluginType, { target: WebhookTarget }>()
  const pluginCalls: PluginCall[] = []

  function addPlugin(componentType: PluginType, target: WebhookTarget): () => void {
    if (!Object.hasOwn(PATHS, componentType)) {
      throw new TypeError(`addPlugin takes one of ${Object.keys(PATHS).join(', ')}`)
    }
    checkTarget('addPlugin', target)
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
      const token = await (await createSigner({ privateKey })).signPluginCall(input)
      let answer: ReturnType<typeof read> | undefined
      try {
        const signal = AbortSignal.timeout(TIMEOUT_MS)
        const response = await postToken(target, token, signal, PATHS[componentType])
        call.status = response.status
        answer = readAnswer(call, await response.json().catch(() => undefined), read)
      } catch (error) {
        call.problem =
          error instanceof PlatformError
            ? `gave a malformed answer: ${error.message}`
            : `did not answer: ${error}`
      }
      call.problem &&= `The ${componentType} plugin ${call.problem}`
      return { answer, problem: call.problem }
    },
  }
}
