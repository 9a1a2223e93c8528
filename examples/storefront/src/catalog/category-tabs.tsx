import type { CatalogCategory, CategoryNode } from '@handcart/core/storefront'
import { useCategoryTree } from '@handcart/react'
import type { ReactElement } from 'react'
import { Link } from 'wouter'
import { catalogUrl, type Filters } from './use-filters'

/** On a phone the tabs scroll sideways, and the current one may start out of sight. */
function reveal(tab: HTMLElement | null): void {
  tab?.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 3 })
}

/** The categories from the top down to the one with this slug. */
function pathTo(slug: string | undefined, nodes: CategoryNode[]): CategoryNode[] {
  for (const node of nodes) {
    const below = pathTo(slug, node.children)
    if (below.length || node.slug === slug) return [node, ...below]
  }
  return []
}

interface TabsProps {
  label: string
  tabs: Partial<Pick<CatalogCategory, 'slug' | 'name'>>[]
  /** The slug of the tab that is, or holds, the current category. */
  current?: string
  filters: Filters
}

function Tabs({ label, tabs, current, filters }: TabsProps): ReactElement {
  return (
    <nav aria-label={label} className="tabs">
      {tabs.map(({ slug, name }) => (
        <Link
          key={slug ?? ''}
          href={catalogUrl({ ...filters, category: slug })}
          className="pill"
          ref={slug === current ? reveal : undefined}
          aria-current={slug === filters.category ? 'page' : slug === current || undefined}
        >
          {name}
        </Link>
      ))}
    </nav>
  )
}

/** The top categories, and a further row for each level down to the current one's own. */
export function CategoryTabs({ filters }: { filters: Filters }): ReactElement {
  const { data: tree = [] } = useCategoryTree()
  const path = pathTo(filters.category, tree)

  return (
    <div className="categories">
      <Tabs
        label="Categories"
        tabs={[{ name: 'All' }, ...tree]}
        current={path[0]?.slug}
        filters={filters}
      />
      {path.map(
        ({ id, name, children }, depth) =>
          children.length > 0 && (
            <Tabs
              key={id}
              label={`Categories in ${name}`}
              tabs={children}
              current={path[depth + 1]?.slug}
              filters={filters}
            />
          ),
      )}
    </div>
  )
}
