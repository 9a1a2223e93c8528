import { isHandcartError, usageError } from '../errors/error'

/** `JSON.stringify`, except that values which JSON would turn into `null` are refused. */
export function toJson(data: unknown): string {
  try {
    return JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
      const original = this[key]
      if (
        (typeof original === 'number' || original instanceof Date) &&
        !Number.isFinite(+original)
      ) {
        throw usageError(`"${key}" is ${original}, which JSON cannot carry`)
      }
      return value
    })
  } catch (error) {
    throw isHandcartError(error) ? error : usageError(`The request is not JSON data: ${error}`)
  }
}

/** Gives `undefined` for anything that is not JSON. */
export function parseJson<Value>(
  text: string | null | undefined,
  reviver?: (key: string, value: unknown) => unknown,
): Value | undefined {
  // A missing value is common, and an exception is slow.
  if (!text) return undefined
  try {
    return JSON.parse(text, reviver) ?? undefined
  } catch {
    return undefined
  }
}
