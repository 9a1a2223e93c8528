import type { ProductSort } from '@handcart/core/storefront'
import { type ReactElement, useEffect, useState } from 'react'
import { useLocation } from 'wouter'
import { Icon } from '../ui/icon'
import { CategoryTabs } from './category-tabs'
import { catalogUrl, type Filters, MAX_SEARCH_LENGTH } from './use-filters'

const SORTS: Record<ProductSort, string> = {
  newest: 'Newest',
  'price-asc': 'Price, low to high',
  'price-desc': 'Price, high to low',
  'name-asc': 'Name, A to Z',
  'name-desc': 'Name, Z to A',
}

const TYPING_PAUSE_MS = 250

function SearchBox({ filters }: { filters: Filters }): ReactElement {
  const [, navigate] = useLocation()
  // What is typed but not yet in the URL.
  const [draft, setDraft] = useState<string>()
  const nextUrl = draft === undefined ? undefined : catalogUrl({ ...filters, search: draft })

  useEffect(() => {
    if (!nextUrl) return undefined
    const timer = setTimeout(() => {
      navigate(nextUrl, { replace: true })
      setDraft(undefined)
    }, TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [nextUrl, navigate])

  return (
    <search className="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label="Search products"
        placeholder="Search"
        maxLength={MAX_SEARCH_LENGTH}
        value={draft ?? filters.search ?? ''}
        onChange={(event) => setDraft(event.target.value)}
      />
    </search>
  )
}

export function Toolbar({ filters }: { filters: Filters }): ReactElement {
  const [, navigate] = useLocation()
  return (
    <div className="toolbar">
      <CategoryTabs filters={filters} />
      <SearchBox filters={filters} />
      <select
        aria-label="Sort by"
        value={filters.sort ?? ''}
        onChange={(event) =>
          navigate(catalogUrl({ ...filters, sort: event.target.value as ProductSort }))
        }
      >
        <option value="">Featured</option>
        {Object.entries(SORTS).map(([sort, label]) => (
          <option key={sort} value={sort}>
            {label}
          </option>
        ))}
      </select>
    </div>
  )
}
