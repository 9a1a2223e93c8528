import { usageError } from '../errors/error'

/**
 * For selections that Wix reads as "all of them" when they are empty. Entries without a
 * value do not count, since none of them reaches Wix.
 */
export function requireSome(selection: object | null | undefined, name: string, hint = ''): void {
  if (!Object.values(selection ?? {}).some(Boolean)) {
    throw usageError(`${name} is empty, which would mean all${hint}`)
  }
}
