import {
  optionalBoolean,
  optionalEnum,
  optionalObject,
  optionalString,
  readList,
  requireEnum,
} from '../../kernel/body'
import type { Predicate } from '../../query/schema'
import type { Product } from '../model'
import { paragraphsOf } from './rich-text'

function skusOf(product: Product): string {
  return product.variants.map((variant) => variant.sku ?? product.sku ?? '').join(' ')
}

const SEARCHABLE = {
  name: (product: Product): string => product.name,
  description: (product: Product): string => paragraphsOf(product.description ?? '').join(' '),
  'variantsInfo.variants.sku': skusOf,
  'minVariantPriceInfo.sku': skusOf,
}

const FIELD_NAMES = Object.keys(SEARCHABLE) as (keyof typeof SEARCHABLE)[]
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
 * Guess: how text matches. A search word matches the start of a word, any one word is enough
 * unless `mode` is `AND`, and the results are not ranked.
 */
export function readTextSearch(value: unknown, path: string): Predicate<Product> {
  const details = optionalObject(value, path) ?? {}
  const expression = optionalString(details.expression, `${path}.expression`, { max: 100 })
  const mode = optionalEnum(details.mode, `${path}.mode`, ['OR', 'AND'])
  const fuzzy = optionalBoolean(details.fuzzy, `${path}.fuzzy`)
  const fields = readList(details.fields, `${path}.fields`, { max: 20 }).map((each, i) =>
    requireEnum(each, `${path}.fields[${i}]`, FIELD_NAMES),
  )
  if (!expression?.trim()) return () => true
  const wanted = wordsOf(expression)
  const readers = (fields.length > 0 ? fields : FIELD_NAMES).map((name) => SEARCHABLE[name])
  return (product) => {
    const words = readers.flatMap((read) => wordsOf(read(product)))
    const isPresent = (part: string): boolean =>
      words.some(
        (word) =>
          word.startsWith(part) ||
          (fuzzy && part.length >= SHORTEST_FUZZY_WORD && isOneEditApart(part, word)),
      )
    return wanted.length > 0 && (mode === 'AND' ? wanted.every(isPresent) : wanted.some(isPresent))
  }
}
