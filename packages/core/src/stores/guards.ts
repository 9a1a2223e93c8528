import { usageError } from '../http/error'
import { isEmpty } from '../query/filter'

/** For selections that the platform reads as "all of them" when they are empty. */
export function requireSome(selection: object | null | undefined, name: string, hint = ''): void {
  if (isEmpty(selection ?? {})) throw usageError(`${name} is empty, which would mean all${hint}`)
}
