import { HandcartError } from '../../errors/error'
import { type OptionNames, refuseUnknown, wholeNumber } from '../../values/arguments'
import { type Bookmark, fromCursor } from './cursor'
import { formAmount, formChoices, formFlag, formList, formText } from './form-values'
import { type ListProductsOptions, ProductSort } from './types'

/** The most that Wix gives in one answer. */
export const MAX_LIMIT = 100
const MAX_SEARCH_LENGTH = 100
/** Catalog V1 may refuse a page that ends past this many matches. */
export const MAX_OFFSET = 10_000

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

/** Whether the listing filters by what a sidebar has checkboxes for. */
export function hasTicks({ inStock, choices, brands }: Listing): boolean {
  return !!(inStock || choices || brands)
}

export function usesPrices({ sort, minPrice, maxPrice }: Listing): boolean {
  return !!(sort?.startsWith('price') || minPrice || maxPrice)
}

/** Cursors come back through URLs, so what they hold is checked like any other input. */
export function toListing({ cursor, ...options }: ListProductsOptions): Listing {
  refuseUnknown<ListProductsOptions>(options, OPTIONS)
  const place = formText(cursor)
  const [given, bookmark] = place ? fromCursor(place) : [options]

  const search = formText(given.search)?.replace(/\s+/g, ' ')
  if (search && search.length > MAX_SEARCH_LENGTH) {
    const details = { field: 'search', problem: 'tooLong', limit: MAX_SEARCH_LENGTH }
    const message = `search must be at most ${MAX_SEARCH_LENGTH} characters`
    throw new HandcartError('usage', message, { details })
  }
  const sort = formText(given.sort)?.toLowerCase().replace('_', '-')
  const sorts = [...Object.values(ProductSort), 'updated']
  if (sort && !sorts.includes(sort)) {
    const details = { field: 'sort' }
    throw new HandcartError('usage', `sort must be one of ${sorts.join(', ')}`, { details })
  }

  const ids = given.ids ? (formList('ids', given.ids) ?? []) : undefined
  const size = formText(options.limit ?? given.limit) ?? (ids?.length || 24)
  const limit = wholeNumber(size, 'limit', 1, MAX_LIMIT)
  const page = wholeNumber(formText(given.page) ?? 1, 'page', 1, Math.ceil(MAX_OFFSET / limit))
  return {
    search,
    ids,
    categoryIds: formList('categoryIds', given.categoryId ?? [], given.categoryIds ?? []),
    brands: formList('brands', given.brands),
    choices: formChoices(given.choices),
    inStock: formFlag('inStock', given.inStock),
    minPrice: formAmount('minPrice', given.minPrice),
    maxPrice: formAmount('maxPrice', given.maxPrice),
    sort,
    limit,
    offset: (page - 1) * limit,
    withTotal: formFlag('withTotal', options.withTotal),
    ...bookmark,
  }
}
