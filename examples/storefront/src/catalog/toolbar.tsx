import type { CatalogCategory, ProductSort } from '@handcart/core/storefront'
import { type ReactElement, useEffect, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { Icon } from '../ui/icon'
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

/** On a phone the tabs scroll sideways, and the current one may start out of sight. */
function reveal(tab: HTMLElement | null): void {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 3 })
}

interface ToolbarProps {
  filters: Filters
  categories: CatalogCategory[]
}

export function Toolbar({ filters, categories }: ToolbarProps): ReactElement {
  const [, navigate] = useLocation()
  // Every store has a built-in category of all its products, which "All" stands for.
  const tabs = [
    { slug: undefined, name: 'All' },
    ...categories.filter(({ slug }) => slug !== 'all-products'),
  ]

  return (
    <div className="toolbar">
      <nav aria-label="Categories" className="tabs">
        {tabs.map(({ slug, name }) => (
          <Link
            key={slug ?? ''}
            href={catalogUrl({ ...filters, category: slug })}
            className="pill"
            ref={slug === filters.category ? reveal : undefined}
            aria-current={slug === filters.category ? 'page' : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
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
