import type { CatalogCategory } from '@handcart/core/storefront'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { categoryPath } from '../lib/paths'

export function CategoryLinks(props: { categories: CatalogCategory[] }): ReactElement | null {
  if (!props.categories.length) return null
  return (
    <nav aria-label="Categories" className="categories">
      {props.categories.map(({ id, slug, name }) => (
        <Link key={id} href={categoryPath(slug)} prefetch={false}>
          {name}
        </Link>
      ))}
    </nav>
  )
}
