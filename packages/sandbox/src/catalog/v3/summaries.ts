import { allProductsId } from '../ids'
import type { Product } from '../model'
import { compareAtPriceOf, type Money, pricesOf, type Range, rangeOf } from '../prices'
import { preordersLeft, stockStatus } from '../stock'

export function actualPriceRange(money: Money, product: Product): Range {
  return rangeOf(product.variants.map((variant) => pricesOf(money, product, variant).actual))
}

/**
 * From 0 to 0 when there is none. Guess: the compare-at range spans only the variants that have
 * such a price.
 */
export function compareAtPriceRange(money: Money, product: Product): Range {
  const prices = product.variants.flatMap((each) => compareAtPriceOf(money, product, each) ?? [])
  return rangeOf(prices.length > 0 ? prices : [0])
}

export function weightRange(product: Product): Range | undefined {
  const weights = product.variants.flatMap(({ weight = product.weight }) => weight ?? [])
  return weights.length > 0 ? rangeOf(weights) : undefined
}

export function mainCategoryId({ mainCategoryId: chosen = '', collectionIds }: Product): string {
  return collectionIds.includes(chosen) ? chosen : (collectionIds[0] ?? allProductsId('v3'))
}

/** Wix reports the stock of a product's only variant even if that is hidden. */
function withSomeVisible(product: Product): Product {
  const [only, ...others] = product.variants
  if (!only || only.visible || others.length > 0) return product
  return { ...product, variants: [{ ...only, visible: true }] }
}

export function inventorySummary(
  product: Product,
): Record<'availabilityStatus' | 'preorderStatus' | 'preorderAvailability', string> {
  const { variants } = product
  const share = (count: number, none: string, some: string, all: string): string => {
    if (count === 0) return none
    return count === variants.length ? all : some
  }
  const enabled = variants.filter(({ preorder }) => preorder?.enabled).length
  const open = variants.filter((variant) => preordersLeft(variant) > 0).length
  return {
    availabilityStatus: stockStatus(withSomeVisible(product)),
    preorderStatus: share(enabled, 'DISABLED', 'PARTIALLY_ENABLED', 'ENABLED'),
    preorderAvailability: share(open, 'NO_VARIANTS', 'SOME_VARIANTS', 'ALL_VARIANTS'),
  }
}
