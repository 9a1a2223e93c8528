import { breadcrumbs } from '@handcart/core/storefront'
import type { Metadata } from 'next'
import { notFound } from 'next/navigation'
import { cache, type ReactElement } from 'react'
import { Breadcrumbs } from '../../../components/breadcrumbs'
import { CategoryLinks } from '../../../components/category-links'
import { ProductList } from '../../../components/product-list'
import { categoryPath } from '../../../lib/paths'
import { readList, type SearchParams } from '../../../lib/read-list'
import { catalog } from '../../../lib/store'

interface CategoryPageProps {
  params: Promise<{ slug: string }>
  searchParams: SearchParams
}

/** Cached, so that the metadata and the page share one read. */
const loadCategory = cache(async (slug: string) => {
  const categories = await catalog.listCategories()
  const category = categories.find((each) => each.slug === slug)
  if (!category) notFound()
  return { category, categories }
})

export async function generateMetadata({ params }: CategoryPageProps): Promise<Metadata> {
  const { category } = await loadCategory((await params).slug)
  return { title: category.name }
}

export default async function CategoryPage(props: CategoryPageProps): Promise<ReactElement> {
  // Next decodes the parameter for `generateMetadata`, but not for a page.
  const { category, categories } = await loadCategory(decodeURIComponent((await props.params).slug))
  const list = await readList(props.searchParams, category.id)
  return (
    <>
      <Breadcrumbs trail={breadcrumbs(category, categories)} />
      <h1>{category.name}</h1>
      <CategoryLinks categories={categories.filter(({ parentId }) => parentId === category.id)} />
      <ProductList path={categoryPath(category.slug)} list={list} />
    </>
  )
}
