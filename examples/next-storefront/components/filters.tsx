import Form from 'next/form'
import type { ReactElement } from 'react'
import type { Filter } from '../lib/read-list'

/** A plain GET form, so that each list has a URL and works without JavaScript. */
export function Filters({ path, filter }: { path: string; filter: Filter }): ReactElement {
  return (
    <Form action={path} prefetch={false} className="filters">
      <input
        type="search"
        name="search"
        aria-label="Search"
        placeholder="Search"
        maxLength={100}
        defaultValue={filter.search}
      />
      <select name="sort" aria-label="Sort" defaultValue={filter.sort}>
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
