import { type Breadcrumb, breadcrumbsJsonLd } from '@handcart/core/storefront'
import Link from 'next/link'
import type { ReactElement } from 'react'
import { categoryPath, productPath } from '../lib/paths'
import { siteUrl } from '../lib/site-url'

const PATHS = { category: categoryPath, product: productPath }

/** The way from the home page to this one, for shoppers and for search engines. */
export async function Breadcrumbs({ trail }: { trail: Breadcrumb[] }): Promise<ReactElement> {
  const home = await siteUrl('/')
  const steps = [
    { name: 'Shop', path: '/' },
    ...trail.map(({ kind, slug, name }) => ({ name, path: PATHS[kind](slug) })),
  ]
  const links = steps.map(({ name, path }) => ({ name, url: new URL(path, home) }))
  return (
    <nav aria-label="Breadcrumbs" className="breadcrumbs">
      <ol>
        {steps.slice(0, -1).map(({ name, path }) => (
          <li key={path}>
            <Link href={path} prefetch={false}>
              {name}
            </Link>
          </li>
        ))}
        <li aria-current="page">{steps.at(-1)?.name}</li>
      </ol>
      <script type="application/ld+json">{breadcrumbsJsonLd(links)}</script>
    </nav>
  )
}
