import type { CatalogCategory, ListProductsOptions } from '@handcart/core/storefront'
import Form from 'next/form'
import type { ReactElement } from 'react'

interface FiltersProps {
  options: ListProductsOptions
  categories: CatalogCategory[]
}

/** A plain GET form, so that each list has a URL and works without JavaScript. */
export function Filters({ options, categories }: FiltersProps): ReactElement {
  return (
    <Form action="/" className="filters">
      <input
        type="search"
        name="search"
        aria-label="Search"
        placeholder="Search"
        maxLength={100}
        defaultValue={options.search}
      />
      <select name="category" aria-label="Category" defaultValue={options.categoryId}>
        <option value="">Any category</option>
        {categories.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select name="sort" aria-label="Sort" defaultValue={options.sort}>
        <option value="">Any order</option>
        <option value="newest">Newest</option>
        <option value="price-asc">Lowest price</option>
        <option value="price-desc">Highest price</option>
        <option value="name-asc">Name</option>
      </select>
      <button type="submit">Show</button>
    </Form>
  )
}
