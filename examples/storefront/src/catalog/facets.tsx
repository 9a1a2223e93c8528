import type { CatalogFacet } from '@handcart/core/storefront'
import { useFacets } from '@handcart/react'
import { type ReactElement, useEffect, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { useHistoryState } from 'wouter/use-browser-location'
import { type HistoryState, historyState } from '../layout/history-state'
import { Choice } from '../ui/choice'
import { Failure } from '../ui/failure'
import { Fold } from '../ui/fold'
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

/** Each entry in the history notes whether the filters are open, so that Back finds them as left. */
function useFiltersOpen(): [boolean, (open: boolean) => void] {
  const [open, setOpen] = useState(!!historyState().filtersOpen)
  const noted = useHistoryState<HistoryState | null>()?.filtersOpen ?? false
  useEffect(() => {
    if (noted !== open) history.replaceState({ ...historyState(), filtersOpen: open }, '')
  }, [noted, open])
  return [open, setOpen]
}

export function Facets(props: FacetsProps): ReactElement {
  const [open, setOpen] = useFiltersOpen()
  const { inStock, brands = [], choices = {}, ...others } = props.filters
  const ticked = [inStock ? IN_STOCK : [], brands, ...Object.values(choices)].flat()

  return (
    <div className="facets">
      <Fold title="Filter" open={open} onToggle={setOpen}>
        <Groups {...props} />
      </Fold>
      {ticked.length > 0 && (
        <p className="hint">
          Filtered by {ticked.join(', ')}. <Link href={catalogUrl(others)}>Clear filters</Link>
        </p>
      )}
    </div>
  )
}
