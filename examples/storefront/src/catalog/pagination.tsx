import { Fragment, type ReactElement } from 'react'
import { Link } from 'wouter'
import { catalogUrl, type Filters } from './use-filters'

interface PaginationProps {
  filters: Filters
  page: number
  pages: number
  onTurn(): void
}

/** Links to the first page, the last, and those next to this one. */
export function Pagination({ filters, page, pages, onTurn }: PaginationProps): ReactElement {
  const shown = [...new Set([1, page - 1, page, page + 1, pages])].filter(
    (number) => number >= 1 && number <= pages,
  )
  return (
    <nav className="pagination" aria-label="Pages">
      {shown.map((number) => (
        <Fragment key={number}>
          {number > 1 && !shown.includes(number - 1) && <span>…</span>}
          <Link
            href={catalogUrl(filters, number)}
            className="pill"
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            onClick={onTurn}
          >
            {number}
          </Link>
        </Fragment>
      ))}
    </nav>
  )
}
