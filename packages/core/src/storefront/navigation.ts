import { usageError } from '../errors/error'
import type { CatalogCategory, CatalogProduct } from './catalog/product-types'
import { scriptJson } from './markup/safe-values'

/** A category with those right below it, in the merchant's order. */
export interface CategoryNode extends CatalogCategory {
  children: CategoryNode[]
}

/** One step on the way to a page. */
export interface Breadcrumb {
  kind: 'category' | 'product'
  id: string
  slug: string
  name: string
}

/** By id, without "All Products", which is no place in a menu. */
function ownCategories(
  categories: readonly CatalogCategory[],
  caller: string,
): Map<string | undefined, CatalogCategory> {
  if (!Array.isArray(categories)) {
    throw usageError(`${caller} takes the list that catalog.listCategories has resolved to`)
  }
  return new Map(categories.filter((it) => !it.allProducts).map((it) => [it.id, it]))
}

/**
 * Nests the categories for a menu, in the merchant's order and without Wix's "All Products". On
 * Catalog V1 none has children.
 *
 * @example
 * const menu = categoryTree(await catalog.listCategories())
 */
export function categoryTree(categories: readonly CatalogCategory[]): CategoryNode[] {
  const nodes = new Map<string | undefined, CategoryNode>()
  for (const [id, category] of ownCategories(categories, 'categoryTree')) {
    nodes.set(id, { ...category, children: [] })
  }
  const roots: CategoryNode[] = []
  for (const node of nodes.values()) {
    const siblings = nodes.get(node.parentId)?.children ?? roots
    siblings.push(node)
  }
  return roots
}

/**
 * The way from the top category down to a product or category, which is its last step. A product is
 * reached through its main category or, if it has none, through its most deeply nested one.
 *
 * @example
 * const names = breadcrumbs(product, await catalog.listCategories()).map(({ name }) => name)
 */
export function breadcrumbs(
  page: CatalogProduct | CatalogCategory,
  categories: readonly CatalogCategory[],
): Breadcrumb[] {
  // A list item has no categories, and would pass for one.
  if (!page?.id || ('price' in page && !page.categoryIds)) {
    throw usageError('breadcrumbs takes a category, or a product from catalog.getProduct')
  }
  const byId = ownCategories(categories, 'breadcrumbs')
  function pathTo(id?: string): CatalogCategory[] {
    const path: CatalogCategory[] = []
    for (let step = byId.get(id); step && !path.includes(step); step = byId.get(step.parentId)) {
      path.unshift(step)
    }
    return path
  }
  function pathToProduct({ mainCategoryId, categoryIds }: CatalogProduct): CatalogCategory[] {
    if (byId.has(mainCategoryId)) return pathTo(mainCategoryId)
    return categoryIds.map(pathTo).sort((a, b) => b.length - a.length)[0] ?? []
  }
  const above = 'price' in page ? pathToProduct(page) : pathTo(page.parentId)
  return [...above, page].map((step) => {
    const { id, slug, name } = step
    return { kind: 'price' in step ? 'product' : 'category', id, slug, name }
  })
}

/**
 * A schema.org `BreadcrumbList`, as the text of a `<script type="application/ld+json">`. Nothing in
 * a name can end that element.
 *
 * @example
 * breadcrumbsJsonLd(crumbs.map(({ name, slug }) => ({ name, url: `https://shop.example/${slug}` })))
 */
export function breadcrumbsJsonLd(links: readonly { name: string; url: string | URL }[]): string {
  if (!Array.isArray(links) || !links.every((link) => link?.name && link.url)) {
    throw usageError('breadcrumbsJsonLd takes a list of { name, url }')
  }
  return scriptJson({
    '@context': 'https://schema.org',
    '@type': 'BreadcrumbList',
    itemListElement: links.map(({ name, url }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: url,
    })),
  })
}
