import { type HandcartError, usageError } from '../http/error'

export function checkHook(hook: unknown, name: string): void {
  if (hook !== undefined && typeof hook !== 'function')
    throw usageError(`${name} must be a function`)
}

/** Calls the user's hook, whose own failure must not change the answer. */
export async function notify<About>(
  onError: ((error: HandcartError, about?: About) => unknown) | undefined,
  error: HandcartError,
  about?: About,
): Promise<void> {
  try {
    await onError?.(error, about)
  } catch (hookError) {
    console.error(hookError)
  }
}

/** For failures that no caller gets to see: without a hook, the receiver's own faults are logged. */
export function logFault(error: HandcartError): void {
  if ((error.status ?? 500) >= 500) console.error(error)
}
