import type { VariantValues } from '../draft-types'
import type { ProductChange, ProductLoss } from '../plan-types'
import { labelOf } from '../state'

export function removedVariants(changes: ProductChange[]): ProductLoss[] {
  return changes.flatMap(({ handle, field, variant = {}, from }): ProductLoss[] => {
    if (field !== 'variants') return []
    const { sku, barcode, stock } = from as VariantValues
    const data = [
      sku && `the SKU "${sku}"`,
      barcode && `the barcode "${barcode}"`,
      typeof stock === 'number' && stock !== 0 && `a count of ${stock}`,
    ].filter(Boolean)
    const name = labelOf(variant) ? `The variant ${labelOf(variant)}` : "The product's only variant"
    return data.length
      ? [
          {
            handle,
            kind: 'variant',
            variant,
            message: `${name} is removed, with ${data.join(' and ')}`,
          },
        ]
      : []
  })
}

export function replacedCounts(changes: ProductChange[]): ProductLoss[] {
  return changes
    .filter(({ field, from }) => field === 'stock' && typeof from === 'number')
    .map(({ handle, variant, from, to }) => ({
      handle,
      kind: 'count',
      ...(variant && { variant }),
      message: `The count${variant ? ` of ${labelOf(variant)}` : ''} is ${from}, and becomes ${to}`,
    }))
}

export function endedSale(handle: string, percent: number): ProductLoss {
  const message = `Catalog V1 has one discount for a product, so these prices end its ${percent}% sale`
  return { handle, kind: 'sale', message }
}
