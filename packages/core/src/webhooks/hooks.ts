import { type HandcartError, usageError } from '../errors/error'
import { WRONG_SIGNATURE } from './failures'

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
export function createFaultLog(): (error: HandcartError) => void {
  let warned = false
  return (error) => {
    if ((error.status ?? 500) >= 500) console.error(error)
    // A wrong key looks just like a forgery. Once only, as anyone can send one of those.
    else if (!warned && (error.cause as { code?: string })?.code === WRONG_SIGNATURE) {
      warned = true
      console.warn(
        "Handcart refused a token that publicKey did not sign. Check that it is this app's key.",
      )
    }
  }
}
