import {
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  readList,
  requireEnum,
} from '../kernel/body'
import type { Predicate } from './schema'

/** The texts of a row that a search may look in, by field name. */
export type Searchable<Row> = Record<string, (row: Row) => string | undefined>

const SHORTEST_FUZZY_WORD = 4

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+(?:-[\p{L}\p{M}\p{N}]+)*/gu) ?? []
}

/** Whether one letter added, dropped or changed turns `a` into `b`. */
function isOneEditApart(a: string, b: string): boolean {
  let same = 0
  while (same < a.length && a[same] === b[same]) same++
  const [restA, restB] = [a.slice(same), b.slice(same)]
  return restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1)
}

/**
 * Guess: a search word matches the start of a word, any one word is enough unless `mode` is `AND`,
 * and the results are not ranked.
 */
export function readTextSearch<Row>(
  searchable: Searchable<Row>,
  value: unknown,
  path: string,
): Predicate<Row> {
  const names = Object.keys(searchable)
  const details = optionalObject(value, path) ?? {}
  const expression = optionalString(details.expression, `${path}.expression`, { max: 100 })
  const mode = optionalEnum(details.mode, `${path}.mode`, ['OR', 'AND'])
  const fuzzy = optionalBoolean(details.fuzzy, `${path}.fuzzy`)
  const fields = readList(details.fields, `${path}.fields`, { max: 20 }).map((each, i) =>
    requireEnum(each, `${path}.fields[${i}]`, names),
  )
  if (!expression?.trim()) return () => true
  const wanted = wordsOf(expression)
  const readers = (fields.length > 0 ? fields : names).flatMap((name) => searchable[name] ?? [])
  return (row) => {
    const words = readers.flatMap((read) => wordsOf(read(row) ?? ''))
    const isPresent = (part: string): boolean =>
      words.some(
        (word) =>
          word.startsWith(part) ||
          (fuzzy && part.length >= SHORTEST_FUZZY_WORD && isOneEditApart(part, word)),
      )
    return wanted.length > 0 && (mode === 'AND' ? wanted.every(isPresent) : wanted.some(isPresent))
  }
}
