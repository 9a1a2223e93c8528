import { categoryTree } from '@handcart/core/storefront'
import type { ReactElement } from 'react'
import { CategoryLinks } from '../components/category-links'
import { ProductList } from '../components/product-list'
import { readList, type SearchParams } from '../lib/read-list'
import { SITE } from '../lib/site'
import { catalog } from '../lib/store'

export default async function HomePage(props: {
  searchParams: SearchParams
}): Promise<ReactElement> {
  const [list, categories] = await Promise.all([
    readList(props.searchParams),
    catalog.listCategories(),
  ])
  return (
    <>
      <h1>{SITE.tagline}</h1>
      <CategoryLinks categories={categoryTree(categories)} />
      <ProductList path="/" list={list} />
    </>
  )
}
