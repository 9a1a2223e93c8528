import { Hono } from 'hono'
import { readStrings, requireObject, violation } from '../../../kernel/body'
import { allMatches } from '../../../query/matches'
import { type Call, endpointsOf } from '../../access'
import type { Product } from '../../model'
import { compareAtPriceOf, pricesOf } from '../../prices'
import type { CatalogState } from '../../state'
import { setMembership } from '../categories/members'
import { ownCategory } from '../categories/tree'
import { searchSchema } from '../schemas'
import { readAdjustment } from './price-adjustment'
import { readProduct } from './product-input'
import { deleteProduct, productWithId, setFields, updateProduct, withOneVisibility } from './save'
import { readVariantValues, type VariantValues } from './variant-input'
import { checkedPrices } from './variants'

/** Checks a request, and gives what its job does to each product. */
type Plan = (call: Call) => (product: Product) => void

export function v3WritesByFilter(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v3')
  const { money } = state
  const source = { table: state.products, schema: searchSchema(state) }

  /**
   * Guess: a job with an empty filter takes every product, and its matches are those of its start.
   */
  const job = (plan: Plan, needsFilter = true): ReturnType<typeof write> =>
    write((call) => {
      if (needsFilter) requireObject(call.input.filter, 'filter')
      const perform = plan(call)
      const ids = allMatches(source, call.input).map(({ id }) => id)
      return state.jobs.start(ids, (id) => perform(productWithId(state, id)))
    })

  const update: Plan = ({ input, caller }) => {
    const given = requireObject(input.product, 'product')
    const barred = ['slug', 'options', 'modifiers', 'variantsInfo'].find((key) => given[key])
    if (barred)
      throw violation(`product.${barred}`, 'cannot be updated by filter', 'FIELD_NOT_ALLOWED')
    const fields = readProduct(given, 'product')
    return (product) => updateProduct(state, caller, product, fields)
  }

  function changeVariants(
    { caller }: Call,
    product: Product,
    next: (now: VariantValues) => VariantValues,
  ): void {
    const variants = product.variants.map((variant) => {
      const now = {
        actual: pricesOf(money, product, variant).actual,
        compareAt: compareAtPriceOf(money, product, variant),
        cost: variant.cost ?? product.cost,
      }
      const { actual = now.actual, compareAt = now.compareAt, ...others } = next(now)
      return { ...variant, ...others, prices: checkedPrices(actual, compareAt) }
    })
    const fields = withOneVisibility(state, product, { ...product, variants }, variants[0]?.visible)
    setFields(state, caller, product, fields)
  }

  const updateVariants: Plan = (call) => {
    const values = readVariantValues(requireObject(call.input.variant, 'variant'), 'variant')
    if (values.sku ?? values.barcode)
      throw violation('variant', 'cannot set a SKU or barcode by filter', 'FIELD_NOT_ALLOWED')
    return (product) => changeVariants(call, product, () => values)
  }

  const adjustVariants: Plan = (call) => {
    const adjust = readAdjustment(money, call.input)
    return (product) => changeVariants(call, product, adjust)
  }

  const categorize =
    (isMember: boolean): Plan =>
    ({ input, caller }) => {
      const ids = readStrings(input.categoryIds, 'categoryIds', { min: 1, max: 5 })
      for (const id of ids) ownCategory(state, id)
      return (product) => {
        for (const id of ids)
          setMembership(state, caller, ownCategory(state, id), product, isMember)
      }
    }

  return new Hono()
    .post('/update-by-filter', job(update, false))
    .post(
      '/delete-by-filter',
      job(
        ({ caller }) =>
          (product) =>
            deleteProduct(state, caller, product),
      ),
    )
    .post('/update-variants-by-filter', job(updateVariants))
    .post('/adjust-variants-by-filter', job(adjustVariants))
    .post('/add-to-categories-by-filter', job(categorize(true), false))
    .post('/remove-from-categories-by-filter', job(categorize(false), false))
}
