import type { Product } from '../../../stores/types/product'
import { ownError } from '../failures'
import { readNote } from '../note'
import type { ProductState } from '../state'
import { fold } from '../text'
import { variantsOf } from './to-stored'

/** The key that the dashboard's CSV export gives a product. It always finds that product. */
export function exportHandle({ id }: Product): string {
  return `product_${id}`
}

/**
 * Gives each product a handle of its own: the one that it was created with, or else its slug.
 * @param products - Oldest first, so that a copy made in the dashboard does not take the original's.
 */
export function byHandle(products: Product[]): Map<string, Product> {
  const found = new Map<string, Product>()
  const unnamed: Product[] = []
  for (const product of products) {
    const { handle } = readNote(product.seoData)
    if (handle && !found.has(handle)) found.set(handle, product)
    else unnamed.push(product)
  }
  for (const product of unnamed) {
    const { slug } = product
    found.set(slug && !found.has(slug) ? slug : exportHandle(product), product)
  }
  return found
}

/**
 * A product loses its handle when someone replaces its `seoData`, or changes the slug that it
 * answers to. Its draft then looks new, or finds the product that has taken the slug. Gives a
 * function that throws for a draft that may be such a one.
 * @param claimed - The handles of the run, whose products are therefore others.
 */
export function createLookalikeCheck(
  named: Map<string, Product>,
  claimed: string[],
): (wanted: ProductState, before?: ProductState) => void {
  const taken = new Set(claimed)
  const handles = new Map<string, string>()
  for (const [handle, product] of named) {
    if (readNote(product.seoData).handle || taken.has(handle) || taken.has(exportHandle(product)))
      continue
    const skus = variantsOf(product).flatMap(({ variant }) => variant?.sku || [])
    for (const mark of marksOf(product.name, product.slug, skus)) handles.set(fold(mark), handle)
  }
  function marksToCheck(wanted: ProductState, before?: ProductState): string[] {
    const { handle, name, slug } = wanted
    const held = new Set(skusOf(before))
    const skus = skusOf(wanted).filter((sku) => !held.has(sku))
    // A slug of its own says that a namesake is meant to be a second product.
    if (!before) return marksOf(slug && slug !== handle ? undefined : name, slug, skus)
    const product = named.get(handle)
    return product && !readNote(product.seoData).handle ? marksOf(undefined, undefined, skus) : []
  }
  return (wanted, before) => {
    const marks = marksToCheck(wanted, before)
    const mark = marks.find((each) => handles.has(fold(each)))
    if (!mark) return
    const other = handles.get(fold(mark))
    const found = before ? `This is the slug of "${before.name}"` : 'No product has this handle'
    throw ownError(
      'POSSIBLE_DUPLICATE',
      `${found}, but "${other}" has the same ${mark}. Use that handle to update it. To keep both, list both handles`,
      { field: 'handle', path: ['handle'] },
    )
  }
}

function skusOf(state?: ProductState): string[] {
  return state?.variants.flatMap(({ sku }) => sku ?? []) ?? []
}

function marksOf(name: string | undefined, slug: string | undefined, skus: string[]): string[] {
  return [
    ...skus.map((sku) => `SKU, ${sku}`),
    ...(slug ? [`slug, ${slug}`] : []),
    ...(name ? [`name, ${name}`] : []),
  ]
}
