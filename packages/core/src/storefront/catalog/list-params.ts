import { usageError } from '../../errors/error'
import { type FormFields, foldText, formEntries, isFormFields } from './form-values'
import type { ListProductsOptions } from './types'

const LISTS = ['ids', 'categoryIds', 'brands']
const SINGLES = [
  'search',
  'categoryId',
  'inStock',
  'minPrice',
  'maxPrice',
  'sort',
  'limit',
  'page',
  'withTotal',
  'cursor',
]
/** `choices.Color` or `choices[Color]`. */
const CHOICE = /^choices(?:\.(.+)|\[(.+)\])$/is

/**
 * Reads the options of `listProducts` from a URL's parameters or a form. They go by the options'
 * names, and a choice by `choices.Color=Blue`. Others, such as `utm_source`, are left out.
 *
 * @example
 * const page = await catalog.listProducts({ ...parseListOptions(url.searchParams), categoryId })
 * @param fields - `URLSearchParams`, `FormData`, or a router's object such as Next's `searchParams`.
 */
export function parseListOptions(
  fields: FormFields | Record<string, string | string[] | undefined>,
): ListProductsOptions {
  if (!fields || typeof fields !== 'object') {
    throw usageError('parseListOptions takes URLSearchParams, FormData or an object of texts')
  }
  const options: Record<string, string | string[]> = {}
  const choices = new Map<string, string[]>()
  for (const [field, value] of formEntries(fields)) {
    const name = field.replace(/\[\]$/, '')
    const [, dotted, bracketed] = CHOICE.exec(name) ?? []
    const option = dotted ?? bracketed
    const known = [...LISTS, ...SINGLES].find((it) => foldText(it) === foldText(name))
    // A checkbox often follows a hidden field of its name, so the last value counts.
    if (known) options[known] = LISTS.includes(known) ? [options[known] ?? [], value].flat() : value
    if (option) choices.set(option, [...(choices.get(option) ?? []), value])
  }
  return { ...options, ...(choices.size > 0 && { choices: Object.fromEntries(choices) }) }
}

export function toListOptions(
  given?: ListProductsOptions | FormFields | null,
): ListProductsOptions {
  if (typeof given === 'string') {
    throw usageError('List options must be an object. For a query string, pass URLSearchParams')
  }
  return isFormFields(given) ? parseListOptions(given) : (given ?? {})
}
