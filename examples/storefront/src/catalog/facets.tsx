import type { CatalogFacet } from '@handcart/core/storefront'
import { useFacets } from '@handcart/react'
import { type ReactElement, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { Choice } from '../ui/choice'
import { Failure } from '../ui/failure'
import { Loading } from '../ui/message'
import { catalogUrl, type Filters } from './use-filters'

const IN_STOCK = 'In stock'

interface GroupProps {
  name: string
  facets: CatalogFacet[]
  ticked?: string[]
  onChange(ticked: string[]): void
}

function Group({ name, facets, ticked = [], onChange }: GroupProps): ReactElement | null {
  if (!facets.length) return null
  return (
    <fieldset className="option">
      <legend>{name}</legend>
      {facets.map(({ name, color, count }) => (
        <Choice
          key={name}
          type="checkbox"
          color={color}
          checked={ticked.includes(name)}
          onChange={({ target }) =>
            onChange(target.checked ? [...ticked, name] : ticked.filter((it) => it !== name))
          }
        >
          {name} <span className="hint">{count}</span>
        </Choice>
      ))}
    </fieldset>
  )
}

interface FacetsProps {
  filters: Filters
  categoryId?: string
}

function Groups({ filters, categoryId }: FacetsProps): ReactElement {
  const [, navigate] = useLocation()
  const { category, ...filter } = filters
  const { data, error } = useFacets({ ...filter, categoryId }, { keepPrevious: true })
  const change = (changes: Filters): void => navigate(catalogUrl({ ...filters, ...changes }))

  if (!data) {
    if (!error) return <Loading>Loading the filters…</Loading>
    return <Failure title="The filters did not load" error={error} />
  }
  return (
    <div className="facet-groups">
      <Group
        name="Availability"
        facets={[{ name: IN_STOCK, count: data.inStock }]}
        ticked={filters.inStock ? [IN_STOCK] : []}
        onChange={(ticked) => change({ inStock: ticked.length > 0 })}
      />
      <Group
        name="Brand"
        facets={data.brands}
        ticked={filters.brands}
        onChange={(brands) => change({ brands })}
      />
      {data.options.map(({ name, choices }) => (
        <Group
          key={name}
          name={name}
          facets={choices}
          ticked={filters.choices?.[name]}
          onChange={(ticked) => change({ choices: { ...filters.choices, [name]: ticked } })}
        />
      ))}
    </div>
  )
}

/** The facets are read only once the shopper opens them. */
export function Facets(props: FacetsProps): ReactElement {
  const [open, setOpen] = useState(false)
  const { inStock, brands = [], choices = {}, ...others } = props.filters
  const ticked = [inStock ? IN_STOCK : [], brands, ...Object.values(choices)].flat()

  return (
    <div className="facets">
      <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Filter</summary>
        {open && <Groups {...props} />}
      </details>
      {ticked.length > 0 && (
        <p className="hint">
          Filtered by {ticked.join(', ')}. <Link href={catalogUrl(others)}>Clear filters</Link>
        </p>
      )}
    </div>
  )
}
