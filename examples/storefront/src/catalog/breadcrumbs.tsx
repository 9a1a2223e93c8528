import {
  type Breadcrumb,
  breadcrumbsJsonLd,
  type CatalogCategory,
  type CatalogProduct,
} from '@handcart/core/storefront'
import { useBreadcrumbs } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { productUrl } from './product-card'
import { catalogUrl } from './use-filters'

function pathOf({ kind, slug }: Breadcrumb): string {
  return kind === 'product' ? productUrl(slug) : catalogUrl({ category: slug })
}

/** The page needs no categories, so without them the trail leads straight from the shop. */
export function Breadcrumbs({ to }: { to: CatalogProduct | CatalogCategory }): ReactElement {
  const { data: crumbs = [] } = useBreadcrumbs(to)
  const links = [
    { name: 'Shop', path: '/' },
    ...crumbs.map((crumb) => ({ name: crumb.name, path: pathOf(crumb) })),
  ]
  const above = crumbs.length ? links.slice(0, -1) : links
  const urls = links.map(({ name, path }) => ({ name, url: new URL(path, location.origin) }))

  return (
    <nav className="breadcrumb" aria-label="Breadcrumb">
      <ol>
        {above.map(({ name, path }) => (
          <li key={path}>
            <Link href={path}>{name}</Link>
          </li>
        ))}
        <li aria-current="page">{to.name}</li>
      </ol>
      {crumbs.length > 0 && <script type="application/ld+json">{breadcrumbsJsonLd(urls)}</script>}
    </nav>
  )
}
