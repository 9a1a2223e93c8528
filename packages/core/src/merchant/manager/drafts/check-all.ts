import { isHandcartError, usageError } from '../../../errors/error'
import { collect, groupBy } from '../batches'
import type { ProductDraft } from '../draft-types'
import { type Failure, invalidInput, toFailure } from '../failures'
import type { Many } from '../types'

export interface Checked<Clean> {
  /** Each handle or SKU once, in the order given. One that is missing is named by its position. */
  keys: string[]
  clean: Map<string, Clean>
  failures: Map<string, Failure>
}

/** Adds the choices of the variant that a failure's path leads into. */
function withVariant(failure: Failure, entry: unknown): Failure {
  const [list, index, field] = failure.path ?? []
  if (list !== 'variants' || !field || field === 'choices') return failure
  const { choices } = (entry as ProductDraft).variants?.[Number(index)] ?? {}
  return choices ? { ...failure, variant: choices } : failure
}

/** Reads and checks a whole input, so that nothing is written before all of it is known. */
export async function checkAll<Clean>(
  input: Many<unknown>,
  keyField: 'handle' | 'sku',
  check: (entry: unknown) => Clean,
): Promise<Checked<Clean>> {
  if (
    typeof input !== 'object' ||
    !input ||
    !(Symbol.iterator in input || Symbol.asyncIterator in input)
  ) {
    throw usageError(`Give a list, or another iterable, of objects that have a ${keyField}`)
  }
  const groups = groupBy((await collect(input)).entries(), ([index, entry]) => {
    const key = (entry as Record<string, unknown> | undefined)?.[keyField]
    return String(key ?? '').trim() || `#${index + 1}`
  })
  const checked: Checked<Clean> = {
    keys: [...groups.keys()],
    clean: new Map(),
    failures: new Map(),
  }
  for (const [key, entries] of groups) {
    try {
      if (entries.length > 1)
        throw invalidInput(`The ${keyField} is given ${entries.length} times`, [keyField])
      checked.clean.set(key, check(entries[0]?.[1]))
    } catch (error) {
      if (!isHandcartError(error)) throw error
      checked.failures.set(key, withVariant(toFailure(error), entries[0]?.[1]))
    }
  }
  return checked
}
