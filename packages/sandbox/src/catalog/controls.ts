import { DEFAULT_VARIANT_ID } from './ids'
import type { Product } from './model'
import type { CatalogState } from './state'
import { MAX_QUANTITY, newRecord } from './stock'
import { changeStock } from './stock-changes'

/** A product in brief, the same on either catalog version. */
export interface ProductSnapshot {
  id: string
  slug: string
  name: string
  visible: boolean
  /** Before any discount, in the shop's currency. */
  price: number
  cost?: number
  weight?: number
  brand?: string
  ribbon?: string
  collectionIds: string[]
  /** `quantity` is missing while stock is not counted, and `price` unless the variant has its own. */
  variants: { id: string; choices: Record<string, string>; price?: number; quantity?: number }[]
}

function snapshot(product: Product): ProductSnapshot {
  const { id, slug, name, visible, price, cost, weight } = product
  const [brand, ribbon] = [product.brand?.name, product.ribbon?.name]
  const variants = product.variants.map((variant) => ({
    id: variant.id,
    choices: { ...variant.choices },
    price: variant.prices?.compareAt ?? variant.prices?.actual ?? variant.price,
    quantity: variant.trackQuantity ? variant.quantity : undefined,
  }))
  const collectionIds = [...product.collectionIds]
  return { id, slug, name, visible, price, cost, weight, brand, ribbon, collectionIds, variants }
}

/** Reads and changes the catalog directly, without credentials and on either catalog version. */
export interface CatalogControls {
  /** Every product, hidden ones included, oldest first. */
  products(): ProductSnapshot[]
  /**
   * Starts counting a product's stock and sets it, for one variant or else for each of them.
   * Variants that were in stock without being counted get the largest quantity there is.
   */
  setStock(productId: string, quantity: number, variantId?: string): void
  /** Makes a product that has subscription plans sell with a plan only. */
  requirePlan(productId: string): void
}

export function createControls(state: CatalogState): CatalogControls {
  const { settings, clock } = state.context

  function productWith(id: string): Product {
    const product = state.products.get(id)
    if (!product) throw new TypeError(`No product has the id "${id}"`)
    return product
  }

  return {
    products(): ProductSnapshot[] {
      state.jobs.settle()
      return state.products.all().map(snapshot)
    },
    setStock(productId, quantity, variantId = DEFAULT_VARIANT_ID): void {
      const product = productWith(productId)
      if (!Number.isInteger(quantity) || quantity < 0 || quantity > MAX_QUANTITY) {
        throw new RangeError(
          `quantity must be a whole number from 0 to ${MAX_QUANTITY}, not ${quantity}`,
        )
      }
      const chosen = product.variants.filter(({ id }) =>
        [DEFAULT_VARIANT_ID, id].includes(variantId),
      )
      if (chosen.length === 0) {
        throw new TypeError(`"${product.name}" has no variant with the id "${variantId}"`)
      }
      changeStock(state, product, { reason: 'MANUAL' }, () => {
        for (const variant of product.variants) {
          if (!variant.trackQuantity) variant.quantity = variant.inStock ? MAX_QUANTITY : 0
          variant.trackQuantity = true
          if (settings.catalog === 'v3')
            variant.record ??= newRecord(crypto.randomUUID(), clock.now())
        }
        for (const variant of chosen) variant.quantity = quantity
      })
    },
    requirePlan(productId): void {
      const product = productWith(productId)
      if (product.subscriptions.length === 0) {
        throw new TypeError(`"${product.name}" has no subscription plans`)
      }
      state.products.update(product, () => {
        product.needsPlan = true
      })
    },
  }
}
