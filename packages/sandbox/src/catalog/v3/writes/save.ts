import type { Caller } from '../../../kernel/context'
import { notFound } from '../../access'
import { blankProduct } from '../../blank-product'
import { editProduct } from '../../edit'
import type { Label, PricePerUnit, Product } from '../../model'
import { importPictures } from '../../picture-imports'
import { pricesOf } from '../../prices'
import { quirk } from '../../quirks'
import { storedSeo } from '../../seo'
import type { CatalogState } from '../../state'
import { conflict, hasRepeats, refusal } from '../input'
import { storedHtml } from '../rich-text'
import { handleOf } from '../schemas'
import { linkInfoSection } from '../shared/info-sections'
import { linkLabel } from '../shared/labels'
import { inventoryEvents, productEvent } from '../stock-events'
import { afterGalleryWrite, galleryOf } from './media'
import { linkOption, type OptionInput } from './options'
import type { ProductInput } from './product-input'
import { checkUnique, variantsOf } from './variants'

export function productWithId({ products }: CatalogState, id: string): Product {
  const product = products.get(id)
  if (!product) throw notFound('product', id)
  return product
}

/** Guess: the shared entities that a product makes stay, even if the product is then refused. */
function linkedFields(
  state: CatalogState,
  caller: Caller,
  product: Product,
  input: ProductInput,
): Partial<Product> {
  const media = input.media ? galleryOf(state, product, input.media) : product.media
  const link = (given: OptionInput[], code: string): Product['modifiers'] => {
    const linked = given.map((each) => linkOption(state, caller, each, media))
    if (hasRepeats(linked.map(({ name }) => name)))
      throw refusal(code, 'Two options or modifiers have the same name.')
    return linked
  }
  const { infoSections, options, modifiers } = input
  const unlessIgnored = (label?: Partial<Label>): Partial<Label> | undefined =>
    label?.id || label?.name || state.context.settings.emptyLabelClears ? label : undefined
  const [brand, ribbon] = [unlessIgnored(input.brand), unlessIgnored(input.ribbon)]
  return {
    media,
    // The id of a deleted brand can be sent back.
    ...(brand &&
      !(brand.id && brand.id === product.brand?.id) && {
        brand: linkLabel(state, caller, 'brand', brand),
      }),
    ...(ribbon && { ribbon: linkLabel(state, caller, 'ribbon', ribbon) }),
    ...(infoSections && {
      infoSections: infoSections.map((each) => linkInfoSection(state, caller, each)),
    }),
    ...(options && { options: link(options, 'DUPLICATE_PRODUCT_OPTIONS') }),
    ...(modifiers && { modifiers: link(modifiers, 'MODIFIERS_ID_DUPLICATION_ERROR') }),
  }
}

function checkOptionsAndVariants(product: Product, { options, variants }: ProductInput): void {
  const hasOptions = product.options.length > 0 || Boolean(options?.length)
  if (!hasOptions || Boolean(options) === Boolean(variants)) return
  const code = options ? 'MISSING_VARIANT_OPTION_CHOICE' : 'MISSING_OPTIONS_ON_UPDATE_VARIANTS'
  throw refusal(code, 'options and variantsInfo.variants must be sent together.')
}

function perUnitData(
  next: Product,
  { baseMeasure, variants }: ProductInput,
): PricePerUnit | undefined {
  const old = next.pricePerUnitData
  const base = baseMeasure
    ? { baseQuantity: baseMeasure.quantity, baseMeasurementUnit: baseMeasure.measurementUnit }
    : old
  if (!variants) return old && { ...old, ...base }
  const contents = next.variants.find((variant) => variant.contents)?.contents
  return (
    base &&
    contents && {
      ...base,
      totalQuantity: contents.quantity,
      totalMeasurementUnit: contents.measurementUnit,
    }
  )
}

/**
 * Without options, a change to the visibility of the product or of its default variant sets both.
 * Guess: a product without options that is created hidden has a hidden variant.
 * @param sent - The variant's visibility, if the request has one.
 */
export function withOneVisibility(
  { context }: CatalogState,
  before: Product,
  next: Product,
  sent?: boolean,
): Product {
  const [variant] = next.variants
  if (next.options.length > 0 || !variant) return next
  if (sent === false && quirk(context.settings, 'hidesOnlyVariant')) return next
  const was = before.variants.find(({ id }) => id === variant.id)?.visible ?? true
  const visible = sent === !was && next.visible === before.visible ? sent : next.visible
  return { ...next, visible, variants: [{ ...variant, visible }] }
}

/** The product as it would be after the change. Throws if it cannot take it. */
function changed(
  state: CatalogState,
  caller: Caller,
  product: Product,
  input: ProductInput,
): Product {
  const { slug } = input.plain
  if (slug && (state.products.getBySlug(slug) ?? product) !== product) {
    throw conflict('DUPLICATE_SLUG_ERROR', `Another product has the slug "${slug}".`)
  }
  checkOptionsAndVariants(product, input)
  const next: Product = {
    ...product,
    ...input.plain,
    ...input.plans,
    ...linkedFields(state, caller, product, input),
    inertFields: { ...product.inertFields, ...input.inertFields },
  }
  const { description, seoData } = input.plain
  if (description) next.description = storedHtml(state.context, description)
  if (seoData) next.seoData = storedSeo(state.context, seoData)
  if (input.variants) {
    // From here on, each variant has all of its values itself.
    Object.assign(next, { sku: undefined, cost: undefined, weight: undefined, discount: undefined })
    next.variants = variantsOf(product, next.options, input.variants)
    next.manageVariants = next.options.length > 0
    checkUnique(state, next)
  }
  next.pricePerUnitData = perUnitData(next, input)
  return withOneVisibility(state, product, next, input.variants?.[0]?.values.visible)
}

function lowestFullPrice({ money }: CatalogState, product: Product): number {
  return Math.min(...product.variants.map((variant) => pricesOf(money, product, variant).full))
}

export function createProduct(state: CatalogState, caller: Caller, input: ProductInput): Product {
  const { handle, plain } = input
  // Guess: a handle is unique in the store, and the code `DUPLICATE_HANDLE_ERROR` is made up.
  if (handle && state.products.find(handleOf, handle))
    throw conflict('DUPLICATE_HANDLE_ERROR', `Another product has the handle "${handle}".`)
  const { name = '' } = plain
  const blank = blankProduct({
    ...state.newEntity(),
    name,
    slug: state.products.freeSlug(name),
    price: 0,
  })
  const product = changed(state, caller, { ...blank, variants: [] }, input)
  product.handle = handle ?? blank.handle
  product.productType = input.productType === 'DIGITAL' ? 'digital' : 'physical'
  product.price = lowestFullPrice(state, product)
  state.products.add(product)
  importPictures(state, product, [])
  state.context.emit({ ...productEvent(state, 'created', product), caller })
  return product
}

/** Sets checked fields of a product, and announces that and the inventory items that it ended. */
export function setFields(
  state: CatalogState,
  caller: Caller,
  product: Product,
  fields: Partial<Product>,
): void {
  const before = { ...product }
  editProduct(state, product, () => {
    Object.assign(product, fields)
    product.price = lowestFullPrice(state, product)
  })
  const events = [
    productEvent(state, 'updated', product),
    ...inventoryEvents(state, before, product, 'MANUAL'),
  ]
  for (const event of events) state.context.emit({ ...event, caller })
}

export function updateProduct(
  state: CatalogState,
  caller: Caller,
  product: Product,
  input: ProductInput,
): void {
  const publishes = input.variants && quirk(state.context.settings, 'variantUpdatePublishes')
  const plain = publishes ? { visible: true, ...input.plain } : input.plain
  const next = changed(state, caller, product, { ...input, plain })
  if (input.media) next.options = afterGalleryWrite(state, next)
  const gallery = product.media
  setFields(state, caller, product, next)
  importPictures(state, product, gallery)
}

export function deleteProduct(state: CatalogState, caller: Caller, product: Product): void {
  state.products.remove(product)
  const ended = inventoryEvents(state, product, { ...product, variants: [] }, 'MANUAL')
  for (const event of [productEvent(state, 'deleted', product), ...ended])
    state.context.emit({ ...event, caller })
}
