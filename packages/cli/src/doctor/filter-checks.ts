import type { CatalogProductSummary } from '@handcart/core/storefront'
import { needVersion } from './catalog-checks'
import { need, skip } from './check'
import type { Visit } from './visit'

const PAGE_SIZE = 100
const FACET_FIELDS = { choices: 'options.choicesSettings.choices.choiceId', brands: 'brand.name' }
const IN_STOCK = [
  {
    $or: [
      { 'inventory.availabilityStatus': { $in: ['IN_STOCK', 'PARTIALLY_OUT_OF_STOCK'] } },
      { 'inventory.preorderAvailability': { $in: ['ALL_VARIANTS', 'SOME_VARIANTS'] } },
    ],
  },
  { 'variantsInfo.variants': { $matchItems: [{ visible: true }] } },
]

interface Customization {
  name?: string
  choicesSettings?: { choices?: { id?: string; name?: string }[] }
}

function firstPageOfV3(visit: Visit): CatalogProductSummary[] {
  needVersion(visit, 'v3')
  need(visit.found.products?.[0], 'a product')
  return visit.found.products ?? []
}

/** A product on the first page that has options, with the choices of its first variant. */
async function findChoices(
  visit: Visit,
): Promise<{ id: string; choices: Record<string, string> } | undefined> {
  for (const { id, cartItem } of firstPageOfV3(visit)) {
    const product = cartItem ? undefined : await visit.catalog.getProduct({ id })
    const choices = product?.variants[0]?.choices ?? {}
    if (Object.keys(choices).length) return { id, choices }
  }
  return undefined
}

export async function productCount(visit: Visit): Promise<string> {
  firstPageOfV3(visit)
  const { items, nextCursor, total = 0 } = await visit.catalog.listProducts({ withTotal: true })
  if (nextCursor ? total < items.length : total !== items.length) {
    throw new Error(`The count is ${total}, and the first page has ${items.length}`)
  }
  return `${total} counted`
}

/** The catalog counts small stores itself, so this asks Wix as it does for a large one. */
export async function facets(visit: Visit): Promise<string> {
  const products = firstPageOfV3(visit)
  const { client } = visit
  const filter = { id: { $in: products.map(({ id }) => id) } }
  const aggregations = Object.entries(FACET_FIELDS).map(
    ([name, fieldPath]) => ({ name, fieldPath, type: 'VALUE', value: { limit: 250 } }) as const,
  )
  const { aggregationData } = await client.productsV3.searchProducts({ filter, aggregations })
  const counted = (name: string): (string | undefined)[] =>
    aggregationData?.results
      ?.find((it) => it.name === name)
      ?.values?.results?.map(({ value }) => value) ?? []
  const { count } = await client.productsV3.countProducts({ filter })
  for (const { brand } of products) {
    if (brand && !counted('brands').includes(brand))
      throw new Error(`The brand "${brand}" has no count`)
  }
  const chosen = Object.entries((await findChoices(visit))?.choices ?? {})
  const { customizations = [] } = await client.request<{ customizations?: Customization[] }>({
    method: 'POST',
    path: '/stores/v3/customizations/query',
    body: {
      query: chosen.length ? { filter: { name: { $in: chosen.map(([name]) => name) } } } : {},
    },
  })
  for (const [option, choice] of chosen) {
    const known = customizations.flatMap(
      ({ name, choicesSettings }) => (name === option && choicesSettings?.choices) || [],
    )
    if (!known.some(({ id, name }) => name === choice && counted('choices').includes(id))) {
      throw new Error(`${option} "${choice}" has no count`)
    }
  }
  return `products: ${count}, brands: ${counted('brands').length}, choices: ${counted('choices').length}`
}

/** The catalog would drop false matches from the page, so this sends its filter directly. */
export async function inStockFilter(visit: Visit): Promise<string> {
  const products = firstPageOfV3(visit)
  const filter = { $and: [{ id: { $in: products.map(({ id }) => id) } }, ...IN_STOCK] }
  const { products: kept = [] } = await visit.client.productsV3.searchProducts({ filter })
  for (const { id, name, available } of products) {
    if (available !== kept.some((product) => product.id === id)) {
      throw new Error(
        `"${name}" is ${available ? 'available but left out' : 'sold out but listed'}`,
      )
    }
  }
  return `${kept.length} of ${products.length} kept`
}

export async function choicesFilter(visit: Visit): Promise<string> {
  const { id, choices } =
    (await findChoices(visit)) ?? skip('needs a product with options on the first page')
  const { items, total = 0 } = await visit.catalog.listProducts({
    choices,
    limit: PAGE_SIZE,
    withTotal: true,
  })
  const wanted = Object.values(choices).join(' and ')
  // The catalog drops false matches from a page, but not from the total.
  if (items.length !== Math.min(total, PAGE_SIZE)) {
    throw new Error(`${total} match ${wanted}, but ${items.length} on the page offer it`)
  }
  if (total <= PAGE_SIZE && !items.some((item) => item.id === id)) {
    throw new Error(`A product that offers ${wanted} was not found`)
  }
  return `${total} found for ${wanted}`
}
