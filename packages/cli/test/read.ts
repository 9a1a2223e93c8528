import { readCatalogFile } from '../src/catalog-file/read'
import { describeProblem } from '../src/input-error'
import { fileWith } from './run'

/** Reads a file for a store with this `currency` and `products`. */
export function readPath(path, given = {}) {
  const { currency, products } = { currency: 'USD', products: [], ...given }
  const store = {
    getCurrency: async () => currency,
    async *export(handles) {
      yield* products.filter(({ handle }) => !handles || handles.includes(handle))
    },
  }
  return readCatalogFile(path, {}, store)
}

export const read = (text, store?) => readPath(fileWith(text), store)

export const problemsIn = (reading) =>
  reading.then(
    () => [],
    (error) => (error.problems?.length ? error.problems.map(describeProblem) : [error.message]),
  )

export const problemsOf = (text, store?) => problemsIn(read(text, store))
