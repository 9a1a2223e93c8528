import Link from 'next/link'
import type { ReactElement } from 'react'

interface PageLinksProps {
  path: string
  page: number
  last: number
  /** The filter that every page keeps. */
  query: Record<string, string | undefined>
}

/** Links to the first page, the last, and those around this one. */
export function PageLinks({ path, page, last, query }: PageLinksProps): ReactElement | null {
  if (page === 1 && last <= 1) return null
  const numbers = [...new Set([1, page - 1, page, page + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  )
  const filter = Object.fromEntries(Object.entries(query).filter(([, value]) => value))
  return (
    <nav aria-label="Pages" className="pages">
      {numbers.map((number) => (
        <Link
          key={number}
          href={{ pathname: path, query: number > 1 ? { ...filter, page: number } : filter }}
          prefetch={false}
          aria-current={number === page ? 'page' : undefined}
        >
          {number}
        </Link>
      ))}
    </nav>
  )
}
