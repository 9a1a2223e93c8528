import { HandcartError, usageError } from '../../errors/error'
import { messageOf, receiverError } from '../failures'
import { PLUGINS, type PluginDefinition, type ServicePluginType } from './definitions'
import { isServicePluginError } from './plugin-error'
import type { ServicePluginCall } from './types'

type Methods = Record<string, ((call: ServicePluginCall) => unknown) | undefined>

interface Implementations {
  add(type: string, methods: object): () => void
  /** The token names the plugin, and the end of the path names the method. */
  run(call: ServicePluginCall, path: string): Promise<unknown>
}

function toPluginFailure(
  cause: unknown,
  method: string,
  { errors }: PluginDefinition,
): HandcartError {
  if (!isServicePluginError(cause)) {
    return receiverError('HANDLER_FAILED', `${method} failed: ${messageOf(cause)}`, { cause })
  }
  const { code, data } = cause
  const status = errors?.[code]
  if (typeof status !== 'number') {
    return receiverError('HANDLER_FAILED', `${method} threw ${code}, which it does not declare`, {
      cause,
    })
  }
  const details = { applicationError: { code, data } }
  return new HandcartError('application', `${method}: ${code}`, { status, code, details, cause })
}

export function createImplementations(): Implementations {
  const provided = new Map<string, { definition: PluginDefinition; methods: Methods }>()
  return {
    add(anyCase, given) {
      const type = String(anyCase).toUpperCase()
      const definition: PluginDefinition | undefined = PLUGINS[type as ServicePluginType]
      if (!definition) {
        throw usageError(`Unknown plugin ${type}. Expected: ${Object.keys(PLUGINS).join(', ')}`)
      }
      const methods = given as Methods
      const names = Object.keys(definition.paths)
      if (!names.some((name) => typeof methods?.[name] === 'function')) {
        throw usageError(`${type} needs at least one of its methods: ${names.join(', ')}`)
      }
      if (provided.has(type)) throw usageError(`${type} is already provided`)
      const entry = { definition, methods }
      provided.set(type, entry)
      return () => {
        if (provided.get(type) === entry) provided.delete(type)
      }
    },

    async run(call, path) {
      const type = call.metadata.appExtensionType
      const entry = provided.get(type.toUpperCase())
      if (!entry) {
        const message = `No service plugin implementations found for ${type.toLowerCase()}`
        throw receiverError('PLUGIN_NOT_IMPLEMENTED', message)
      }
      const { definition, methods } = entry
      const [name] =
        Object.entries(definition.paths).find(
          ([, suffix]) => path.endsWith(suffix) || path.endsWith(`${suffix}/`),
        ) ?? []
      if (!name) {
        const suffixes = Object.values(definition.paths).join(' or ')
        throw receiverError(
          'UNKNOWN_PLUGIN_PATH',
          `The path of a call to ${type} must end in ${suffixes}`,
        )
      }
      if (!methods[name])
        throw receiverError('PLUGIN_NOT_IMPLEMENTED', `${type} has no ${name} method`)
      try {
        return (await methods[name](call)) ?? {}
      } catch (thrown) {
        throw toPluginFailure(thrown, name, definition)
      }
    },
  }
}
