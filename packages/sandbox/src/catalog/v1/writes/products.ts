import { Hono } from 'hono'
import { requireObject, violation } from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, endpointsOf, productAt } from '../../access'
import { blankProduct } from '../../blank-product'
import type { Product, Variant } from '../../model'
import { storedSeo } from '../../seo'
import type { CatalogState } from '../../state'
import { preorderOf, tracksQuantity } from '../../stock'
import { buildVariants, findChoice, hasManagedVariants } from '../../variants'
import { eventsOf } from '../events'
import { productView } from '../product-view'
import { setProductFields } from './edit'
import { checkProduct, type ProductPatch, readProductPatch } from './product-input'

/**
 * Guess: variants must stay managed while one is hidden or has a price, cost, weight or SKU of its
 * own.
 */
function hasOwnData({ price, cost, weight, sku, visible }: Variant): boolean {
  return !visible || [price, cost, weight, sku].some((value) => value !== undefined)
}

/** What a patch comes to, once its slug is made unique and the variants follow its options. */
function fieldsFor(state: CatalogState, product: Product, patch: ProductPatch): Partial<Product> {
  const next = { ...product, ...patch }
  checkProduct(next)
  if (!next.manageVariants && product.variants.some(hasOwnData)) {
    throw violation(
      'product.manageVariants',
      'cannot become false until the variants are reset to their defaults',
    )
  }
  const { slug, ...fields }: Partial<Product> = patch
  const result: Partial<Product> = slug
    ? { ...fields, slug: state.products.freeSlug(slug, product) }
    : fields
  if (patch.seoData) result.seoData = storedSeo(state.context, patch.seoData)
  if (patch.discount?.value === 0) result.discount = undefined
  // Guess: choices and variants that outlive a change of options keep their pictures and data.
  for (const option of patch.options ?? []) {
    for (const choice of option.choices) {
      choice.mediaIds = findChoice(product.options, option.name, choice.name)?.mediaIds ?? []
    }
  }
  if (patch.options || patch.manageVariants !== undefined) {
    const existing = new Map(product.variants.map((variant) => [variant.id, variant]))
    const stock = { trackQuantity: tracksQuantity(product), preorder: preorderOf(product) }
    result.variants = buildVariants(product.id, next.manageVariants ? next.options : []).map(
      (variant) => existing.get(variant.id) ?? { ...variant, ...stock },
    )
  }
  return result
}

export function productWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')

  function create({ input, caller }: Call): object {
    const patch = readProductPatch(requireObject(input.product, 'product'), true)
    const { name = '', price = 0 } = patch
    const product = blankProduct({
      ...state.newEntity(),
      name,
      slug: state.products.freeSlug(name),
      price,
    })
    Object.assign(product, fieldsFor(state, product, patch))
    state.products.add(product)
    eventsOf(state, caller).productCreated(product)
    return { product: productView(state, product, { withCosts: true }) }
  }

  function update(call: Call): object {
    const product = productAt(state, call)
    const patch = readProductPatch(requireObject(call.input.product, 'product'), false)
    setProductFields(state, call.caller, product, fieldsFor(state, product, patch))
    return { product: productView(state, product, { withCosts: true }) }
  }

  function remove(call: Call): void {
    const product = productAt(state, call)
    state.products.remove(product)
    eventsOf(state, call.caller).productDeleted(product)
  }

  function removeOptions(call: Call): void {
    const product = productAt(state, call)
    if (hasManagedVariants(product)) {
      // Guess: deleting the options of managed variants gets 428, with a made-up code.
      throw applicationError(
        428,
        'VARIANTS_ARE_MANAGED',
        'Set manageVariants to false before deleting the options.',
      )
    }
    setProductFields(state, call.caller, product, { options: [] })
  }

  const clear =
    (field: 'brand' | 'ribbon') =>
    (call: Call): void =>
      setProductFields(state, call.caller, productAt(state, call), { [field]: undefined })

  return new Hono()
    .post('/', write(create))
    .patch('/:id', write(update))
    .delete('/:id', write(remove))
    .delete('/:id/options', write(removeOptions))
    .post('/:id/remove-brand', write(clear('brand')))
    .post('/:id/remove-ribbon', write(clear('ribbon')))
}
