import {
  type Breadcrumb,
  breadcrumbs,
  type CatalogCategory,
  type CatalogProduct,
  type CategoryNode,
  categoryTree,
} from '@handcart/core/storefront'
import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useSettings } from '../context'
import { categoriesQuery } from '../queries/catalog'
import type { ReadOptions } from '../queries/shared'

/** The categories, nested for a menu. It shares its read with `useCategories`. */
export function useCategoryTree(read?: ReadOptions): UseQueryResult<CategoryNode[]> {
  const { client, catalog } = useSettings()
  return useQuery({ ...categoriesQuery(client, catalog), ...read, select: categoryTree })
}

/** The way to a product or category, which is empty while there is neither. */
export function useBreadcrumbs(
  page: CatalogProduct | CatalogCategory | null | undefined,
  read?: ReadOptions,
): UseQueryResult<Breadcrumb[]> {
  const { client, catalog } = useSettings()
  return useQuery({
    ...categoriesQuery(client, catalog),
    ...read,
    select: (categories) => (page ? breadcrumbs(page, categories) : []),
  })
}
