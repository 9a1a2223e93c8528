import { Hono } from 'hono'
import {
  optionalBoolean,
  optionalString,
  readList,
  readStrings,
  requireObject,
  violation,
} from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, endpointsOf, productAt } from '../../access'
import { editProduct } from '../../edit'
import { optionalAmount, readAll } from '../../input'
import type { Product, Variant } from '../../model'
import type { CatalogState } from '../../state'
import { findV1Variant, hasManagedVariants } from '../../variants'
import { eventsOf } from '../events'
import { selectVariants } from '../selection'
import { variantView } from '../variant-view'

type Override = Partial<Pick<Variant, 'price' | 'cost' | 'weight' | 'sku' | 'visible' | 'discount'>>

const DEFAULTS: Override = {
  price: undefined,
  discount: undefined,
  cost: undefined,
  weight: undefined,
  sku: undefined,
  visible: true,
}

/** Later entries win where two name the same variant. */
function readOverrides(product: Product, value: unknown): Map<Variant, Override> {
  const overrides = new Map<Variant, Override>()
  readList(value, 'variants', { min: 1 }).forEach((each, i) => {
    const path = `variants[${i}]`
    const entry = requireObject(each, path)
    const unknownId = readStrings(entry.variantIds, `${path}.variantIds`).find(
      (id) => !findV1Variant(product, id),
    )
    if (unknownId)
      throw violation(
        `${path}.variantIds`,
        `has "${unknownId}", which is not a variant of the product`,
      )
    const override = readAll<Omit<Override, 'discount'>>({
      price: () => optionalAmount(entry.price, `${path}.price`),
      cost: () => optionalAmount(entry.cost, `${path}.cost`),
      weight: () => optionalAmount(entry.weight, `${path}.weight`),
      sku: () => optionalString(entry.sku, `${path}.sku`, { max: 40 }),
      visible: () => optionalBoolean(entry.visible, `${path}.visible`),
    })
    // V1 cannot write a variant's own discount, so a new price ends it.
    const cleared = override.price === undefined ? {} : { discount: undefined }
    for (const variant of selectVariants(product, entry, `${path}.`)) {
      overrides.set(variant, { ...overrides.get(variant), ...override, ...cleared })
    }
  })
  return overrides
}

export function variantWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')

  function apply({ caller }: Call, product: Product, overrides: Map<Variant, Override>): void {
    const changes = new Map<Variant, string[]>()
    for (const [variant, override] of overrides) {
      const keys = (Object.keys(override) as (keyof Override)[]).filter(
        (key) => override[key] !== variant[key],
      )
      if (keys.length > 0) changes.set(variant, keys)
    }
    editProduct(state, product, () => {
      for (const [variant, override] of overrides) Object.assign(variant, override)
    })
    eventsOf(state, caller).variantsChanged(product, changes)
  }

  function update(call: Call): object {
    const product = productAt(state, call)
    if (!hasManagedVariants(product)) {
      // Guess: editing variants that are not managed gets 428, with a made-up code.
      throw applicationError(
        428,
        'VARIANTS_ARE_NOT_MANAGED',
        'The product needs options and manageVariants: true.',
      )
    }
    const overrides = readOverrides(product, call.input.variants)
    apply(call, product, overrides)
    return {
      variants: [...overrides.keys()].map((variant) =>
        variantView(state.money, product, variant, { withCosts: true }),
      ),
    }
  }

  function reset(call: Call): void {
    const product = productAt(state, call)
    apply(call, product, new Map(product.variants.map((variant) => [variant, DEFAULTS])))
  }

  return new Hono()
    .patch('/:id/variants', write(update))
    .post('/:id/variants/resetToDefault', write(reset))
}
