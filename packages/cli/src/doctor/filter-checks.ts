import type { CatalogProductSummary } from '@handcart/core/storefront'
import { needVersion } from './catalog-checks'
import { need, skip } from './check'
import type { Visit } from './visit'

const PAGE_SIZE = 100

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

export async function facets(visit: Visit): Promise<string> {
  const products = firstPageOfV3(visit)
  const { total, brands, options } = await visit.catalog.getFacets({
    ids: products.map(({ id }) => id),
  })
  if (total !== products.length) throw new Error(`${products.length} products count as ${total}`)
  for (const { brand } of products) {
    if (brand && !brands.some(({ name }) => name === brand)) {
      throw new Error(`The brand "${brand}" has no count`)
    }
  }
  for (const [option, choice] of Object.entries((await findChoices(visit))?.choices ?? {})) {
    const counted = options.find(({ name }) => name === option)?.choices
    if (!counted?.some(({ name }) => name === choice)) {
      throw new Error(`${option} "${choice}" has no count`)
    }
  }
  return `products: ${total}, brands: ${brands.length}, options: ${options.length}`
}

export async function inStockFilter(visit: Visit): Promise<string> {
  const products = firstPageOfV3(visit)
  const { items } = await visit.catalog.listProducts({
    ids: products.map(({ id }) => id),
    inStock: true,
  })
  for (const { id, name, available } of products) {
    if (available !== items.some((item) => item.id === id)) {
      throw new Error(
        `"${name}" is ${available ? 'available but left out' : 'sold out but listed'}`,
      )
    }
  }
  return `${items.length} of ${products.length} kept`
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
