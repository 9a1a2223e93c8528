import { usageError } from './error'

/** Refuses an option or argument that is not a non-empty string. */
export function requireText(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string' || !value.trim()) {
    throw usageError(`${name} must be a non-empty string`)
  }
}

/** A misspelt option would otherwise be ignored, and its default used in silence. */
export function refuseUnknown(options: object | undefined, known: string): void {
  const names = known.split(', ')
  const unknown = Object.keys({ ...options }).find((name) => !names.includes(name))
  if (unknown) throw usageError(`"${unknown}" is no option here. The options are: ${known}`)
}
