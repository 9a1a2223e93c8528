import { HandcartError, usageError } from '../errors/error'

/** Refuses an option or argument that is not a non-empty string. */
export function requireText(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string' || !value.trim()) {
    throw usageError(`${name} must be a non-empty string`)
  }
}

/** An id, key or address without the spaces and line ends that come with pasting it. */
export function cleanText(value: unknown, name: string): string {
  requireText(value, name)
  return value.trim()
}

/** Takes a whole number, also as the text that a form field or a URL gives. */
export function wholeNumber(value: unknown, name: string, min: number, max = Infinity): number {
  const number = typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? +value : (value as number)
  if (Number.isInteger(number) && number >= min && number <= max) return number
  const given = typeof value === 'string' ? `"${value}"` : value
  const message = `${name} must be a whole number from ${min} to ${max}, not ${given}`
  // A shopper may have typed it, so `describeError` needs the field.
  throw new HandcartError('usage', message, { details: { field: name } })
}

/** Every option's name. The type checker refuses a list that lacks one, or has one too many. */
export type OptionNames<Options> = Record<keyof Options, true>

/** A misspelt option would otherwise be ignored, and its default used in silence. */
export function refuseUnknown<Options extends object>(
  options: Options | undefined,
  known: NoInfer<OptionNames<Options>>,
): void {
  const names = Object.keys(known)
  const unknown = Object.keys({ ...options }).filter((name) => !names.includes(name))
  if (!unknown.length) return
  throw usageError(`Unknown option "${unknown.join('", "')}". The options are: ${names.join(', ')}`)
}
