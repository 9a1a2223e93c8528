import type { Caller } from '../../../kernel/context'
import { editProduct } from '../../edit'
import type { Product } from '../../model'
import type { CatalogState } from '../../state'
import { eventsOf } from '../events'

const WIRE_NAMES: Partial<Record<string, string>> = {
  cost: 'costAndProfitData',
  infoSections: 'additionalInfoSections',
  options: 'productOptions',
}

/**
 * Sets checked fields of a product and announces them. Guess: the names in an event's
 * `changedFields` are made up.
 */
export function setProductFields(
  state: CatalogState,
  caller: Caller,
  product: Product,
  fields: Partial<Product>,
): void {
  const changedFields = Object.keys(fields).map((key) => WIRE_NAMES[key] ?? key)
  if (changedFields.length === 0) return
  editProduct(state, product, () => Object.assign(product, fields))
  eventsOf(state, caller).productChanged(product, changedFields)
}
