import { type OptionNames, refuseUnknown, wholeNumber } from '../../http/arguments'
import { usageError } from '../../http/error'
import { type Bookmark, fromCursor } from './cursor'
import { type ListProductsOptions, ProductSort } from './types'

/** The most that the platform gives in one answer. */
export const MAX_LIMIT = 100
const MAX_SEARCH_LENGTH = 100
const MAX_OFFSET = 10_000

const OPTIONS: OptionNames<ListProductsOptions> = {
  search: true,
  ids: true,
  categoryId: true,
  categoryIds: true,
  brands: true,
  choices: true,
  inStock: true,
  minPrice: true,
  maxPrice: true,
  sort: true,
  limit: true,
  page: true,
  withTotal: true,
  cursor: true,
}

/** A checked request for one page. A condition that was blank or empty is missing here. */
export interface Listing extends Bookmark {
  search?: string
  ids?: string[]
  categoryIds?: string[]
  brands?: string[]
  choices?: Record<string, string[]>
  inStock?: boolean
  minPrice?: string
  maxPrice?: string
  sort?: string
  limit: number
  /** How many matches come before the page. */
  offset: number
  withTotal?: boolean
}

/** Blank values, as an empty form field gives, mean no condition. */
function toText(value: unknown): string | undefined {
  return String(value ?? '').trim() || undefined
}

/** A URL parameter that appears once comes as text, not as a list. */
function toList(name: string, ...values: unknown[]): string[] | undefined {
  const given = values.flat()
  if (given.length > MAX_LIMIT || given.some((value) => value && typeof value === 'object')) {
    throw usageError(`${name} must be a list of at most ${MAX_LIMIT} texts`)
  }
  const list = [...new Set(given.flatMap((value) => toText(value) ?? []))]
  return list.length ? list : undefined
}

function toChoices(choices: unknown): Listing['choices'] {
  if (choices && (typeof choices !== 'object' || Array.isArray(choices))) {
    throw usageError("choices must map options to choices, such as { Color: ['Blue'] }")
  }
  const entries = Object.entries(choices || {}).flatMap(([option, names]) => {
    const list = toList(`choices.${option}`, names)
    return list ? [[option.trim(), list]] : []
  })
  return entries.length ? Object.fromEntries(entries) : undefined
}

function toFlag(name: string, value: unknown): true | undefined {
  const text = toText(value) ?? 'false'
  if (!/^(true|false)$/i.test(text)) throw usageError(`${name} must be true or false`)
  return /true/i.test(text) || undefined
}

function toAmount(name: string, value: unknown): string | undefined {
  const amount = toText(value)
  if (amount && !/^\d+(\.\d+)?$/.test(amount)) {
    throw usageError(`${name} must be a decimal amount, at least 0, such as 19.90`)
  }
  return amount
}

/** Cursors come back through URLs, so what they hold is checked like any other input. */
export function toListing({ cursor, ...options }: ListProductsOptions): Listing {
  refuseUnknown<ListProductsOptions>(options, OPTIONS)
  const [given, bookmark] = cursor ? fromCursor(cursor) : [options]

  const search = toText(given.search)
  if (search && search.length > MAX_SEARCH_LENGTH) {
    throw usageError(`search must be at most ${MAX_SEARCH_LENGTH} characters`)
  }
  const sort = toText(given.sort)?.toLowerCase()
  const sorts = [...Object.values(ProductSort), 'updated']
  if (sort && !sorts.includes(sort)) throw usageError(`sort must be one of ${sorts.join(', ')}`)

  const ids = given.ids ? (toList('ids', given.ids) ?? []) : undefined
  const size = toText(options.limit ?? given.limit) ?? (ids?.length || 24)
  const limit = wholeNumber(size, 'limit', 1, MAX_LIMIT)
  const page = wholeNumber(toText(given.page) ?? 1, 'page', 1, Math.ceil(MAX_OFFSET / limit))
  return {
    search,
    ids,
    categoryIds: toList('categoryIds', given.categoryId ?? [], given.categoryIds ?? []),
    brands: toList('brands', given.brands),
    choices: toChoices(given.choices),
    inStock: toFlag('inStock', given.inStock),
    minPrice: toAmount('minPrice', given.minPrice),
    maxPrice: toAmount('maxPrice', given.maxPrice),
    sort,
    limit,
    offset: (page - 1) * limit,
    withTotal: toFlag('withTotal', options.withTotal),
    ...bookmark,
  }
}
