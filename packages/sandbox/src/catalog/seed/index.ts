import type { Product } from '../model'
import { everyday } from './everyday'
import { generatedProduct } from './generated-product'
import { kitchen } from './kitchen'
import { listedProduct } from './listed-product'
import { living } from './living'

export { seedCollections } from './collections'

// Taking one from each department in turn makes a varied first page.
const LISTINGS = kitchen.flatMap((listing, i) =>
  [listing, everyday[i] ?? [], living[i] ?? []].flat(),
)

const MINUTE = 60_000

/** The first `count` of the built-in range and the generated products that follow it. */
export function seedProducts(count: number | undefined, now: number): Product[] {
  const total = count ?? LISTINGS.length
  const createdAt = (index: number): number => now - (total - index) * MINUTE
  const range = LISTINGS.map((listing, i) => listedProduct(listing, i + 1, createdAt(i)))
  return Array.from(
    { length: total },
    (_, i) => range[i] ?? generatedProduct(range, i + 1, createdAt(i)),
  )
}
