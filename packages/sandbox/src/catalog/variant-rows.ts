import { Table } from '../query/table'
import { itemsOf } from './locations'
import type { Product, Variant } from './model'
import { MAX_VARIANTS, v1VariantId } from './variants'

/** A variant as an entity of its own: a copy of it and its product, as they were when listed. */
export interface VariantRow {
  id: string
  sequence: number
  visible: boolean
  product: Product
  variant: Variant
}

export function variantRowsOf(stored: Product): VariantRow[] {
  const product = { ...stored, variants: stored.variants.map((variant) => ({ ...variant })) }
  return product.variants.map((variant, index) => ({
    id: `${product.id}-${v1VariantId(product, variant)}`,
    sequence: product.numericId * MAX_VARIANTS + index,
    visible: product.visible && variant.visible,
    product,
    variant,
  }))
}

export function inventoryRowsOf(stored: Product): VariantRow[] {
  return variantRowsOf(stored).flatMap((row) =>
    itemsOf(row.variant).map((variant) => ({
      ...row,
      id: variant.record?.id ?? '',
      sequence: row.sequence * 2 + (variant.locationId ? 0 : 1),
      variant,
    })),
  )
}

/** Gives the table of all variants, which follows each product `lagMs` after its last change. */
export function followVariants(
  products: Table<Product>,
  clock: { now(): number },
  { rowsOf = variantRowsOf, lagMs = (): number => 0 } = {},
): () => Table<VariantRow> {
  const table = new Table<VariantRow>()
  const listed = new Map<Product, VariantRow[]>()
  const dueAt = new Map<Product, number>()
  let isFilled = false

  function list(product: Product): void {
    for (const row of listed.get(product) ?? []) table.remove(row)
    const rows = products.get(product.id) ? rowsOf(product) : []
    for (const row of rows) table.add(row)
    listed.set(product, rows)
  }

  products.watch((product) => {
    if (!listed.has(product)) list(product)
    dueAt.set(product, clock.now() + lagMs())
  })

  return () => {
    if (!isFilled) for (const product of products.all()) if (!listed.has(product)) list(product)
    isFilled = true
    const now = clock.now()
    for (const [product, time] of dueAt) {
      if (lagMs() > 0 && time > now) continue
      list(product)
      dueAt.delete(product)
      if (!products.get(product.id)) listed.delete(product)
    }
    return table
  }
}
