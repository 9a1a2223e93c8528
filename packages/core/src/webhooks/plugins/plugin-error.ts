import type { ServicePluginErrorCode } from './definitions'

/**
 * Throw it from a plugin method to answer with one of the errors that the plugin declares.
 * `code` and `data` go to Wix, under the status that belongs to the code.
 */
export class ServicePluginError extends Error {
  override readonly name = 'ServicePluginError'
  readonly code: ServicePluginErrorCode
  readonly data?: Record<string, unknown>

  constructor(code: ServicePluginErrorCode, data?: Record<string, unknown>) {
    super(code)
    this.code = code
    this.data = data
  }
}

/** By name, so that an error from a second copy of the package counts too. */
export function isServicePluginError(value: unknown): value is ServicePluginError {
  return (value as Error | undefined)?.name === 'ServicePluginError'
}
