import type { AnyClient } from '../../../client/types'
import { inventory } from '../../../stores/inventory'
import { productWrites } from '../../../stores/product-writes'
import type { Product } from '../../../stores/types/product'
import type { ProductInput } from '../../../stores/types/writes'
import { chunks, inParallel } from '../batches'
import { ownError } from '../failures'
import { type Note, readNote, withNote } from '../note'
import type { Round } from '../rounds'
import { byChoices, choicesKey, hasValues, isSame, type ProductState, regularPrice } from '../state'
import { type Plan, touches } from '../store'
import { picturesOf, planGallery, toPictureNote } from './gallery'
import { toOverrides, toProductInput } from './inputs'
import { hasManagedVariants, v1Reads } from './read'
import { toInventoryInput } from './stock'
import { type V1Wire, variantsOf } from './to-stored'

type V1Plan = Plan<V1Wire>

/** A product whose note is still to be brought up to date. */
interface Unfinished {
  plan: V1Plan
  product: Product
  note: Note
}

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/

function toPending({ visible, variants }: ProductState): Note['pending'] {
  return {
    visible,
    variants: variants.map((variant) => {
      const { id, price, visible, stock, weight, cost } = variant
      const values = [price, regularPrice(variant), visible] as const
      return id ? [...values] : [...values, { stock, weight, hasCost: !!cost }]
    }),
  }
}

/** True where stopping after the first request would leave a product that misleads the next run. */
function needsPendingNote({ stored, wanted, discount }: V1Plan, fields: ProductInput): boolean {
  if (!stored)
    return (
      wanted.options.length > 0 || wanted.images.length > 0 || !!toInventoryInput(wanted.variants)
    )
  const { product } = stored.wire
  const hasVariants = wanted.options.length > 0 || hasManagedVariants(product)
  const movesVariants = fields.productOptions || fields.priceData || (fields.discount && !discount)
  return !!stored.note.pending || (hasVariants && !!movesVariants)
}

function toNote(plan: V1Plan, fields: ProductInput): Note {
  const { stored, wanted, sale } = plan
  return {
    ...stored?.note,
    // A product without a noted handle is found by its slug, until that changes.
    handle: stored?.note.handle ?? (!stored || fields.slug ? plan.handle : undefined),
    pictures: touches(plan, 'images') ? toPictureNote(wanted.images) : stored?.note.pictures,
    pending: needsPendingNote(plan, fields) ? toPending(wanted) : undefined,
    sale,
  }
}

/**
 * V1 takes up to five requests for a product. The first one notes where the others lead, and a new
 * product stays hidden until the last, so that a run can stop between any two.
 */
export async function writeProducts(
  client: AnyClient,
  plans: V1Plan[],
  digits: number,
  round: Round,
): Promise<void> {
  const writes = client.use(productWrites)
  const reads = client.use(v1Reads)

  async function create(plan: V1Plan, fields: ProductInput, note: Note): Promise<Product> {
    const { handle, wanted } = plan
    const product = await writes.createProduct({
      ...fields,
      productType: 'physical',
      slug: wanted.slug ?? (SLUG.test(handle) ? handle : undefined),
      visible: wanted.visible && !note.pending,
      seoData: withNote(undefined, note),
    })
    plan.createdId = product.id
    if (readNote(product.seoData).handle !== handle && product.slug !== handle) {
      throw ownError(
        'HANDLE_NOT_KEPT',
        `The store did not keep the handle, so another run would create "${product.slug}" again. Use that slug as its handle`,
      )
    }
    return product
  }

  async function update(
    plan: V1Plan,
    product: Product,
    fields: ProductInput,
    note: Note,
  ): Promise<Product> {
    const { id } = product
    const { wanted } = plan
    if (touches(plan, 'brand') && !wanted.brand) await writes.removeBrand(id)
    if (touches(plan, 'ribbon') && !wanted.ribbon) await writes.removeRibbon(id)
    if (fields.manageVariants === false && hasManagedVariants(product)) {
      // Variants stay managed until they are reset to the product's values, so those go first.
      const { weight, costAndProfitData, priceData, discount } = fields
      const values = { weight, costAndProfitData, priceData: discount ? undefined : priceData }
      if (hasValues(values)) await writes.updateProduct(id, values)
      await writes.resetAllProductVariantData(id)
    }
    const seoData = withNote(product.seoData, note)
    const isNoted = isSame(seoData, withNote(product.seoData, readNote(product.seoData)))
    if (isNoted && !hasValues(fields)) return product
    const updated = await writes.updateProduct(id, {
      ...fields,
      seoData: isNoted ? undefined : seoData,
    })
    if (fields.productOptions?.length === 0 && updated.productOptions?.length)
      await writes.deleteProductOptions(id)
    return updated
  }

  async function writeVariants({ wanted, stored }: V1Plan, answer: Product): Promise<void> {
    const product = await reads.withAllVariants(answer)
    const overrides = toOverrides(wanted, product)
    if (overrides.length) await writes.updateProductVariants(product.id, overrides)
    const held = byChoices(variantsOf(product))
    const variants = wanted.variants.map((variant) => ({
      ...variant,
      id: held.get(choicesKey(variant.choices))?.id,
    }))
    const stock = toInventoryInput(variants, stored?.wire.inventory)
    if (stock) await client.use(inventory).updateInventoryVariants(product.id, stock)
  }

  async function write(plan: V1Plan): Promise<Unfinished | undefined> {
    const { stored, wanted } = plan
    const fields = toProductInput(plan, digits)
    const note = toNote(plan, fields)
    const { remove, add } = planGallery(plan)
    // Before the note changes, or these could be taken for the pictures that it announces.
    if (stored && remove.length) await writes.removeProductMedia(stored.id, remove)
    const product = await (stored
      ? update(plan, stored.wire.product, fields, note)
      : create(plan, fields, note))
    if (
      note.pending ||
      (!plan.discount && plan.changes.some(({ field }) => field in (wanted.variants[0] ?? {})))
    ) {
      await writeVariants(plan, product)
    }
    if (add.length) await writes.addProductMedia(product.id, add)
    return note.pending || add.some(({ url }) => url) ? { plan, product, note } : undefined
  }

  /** Notes the ids that imported pictures got, drops the pending note and shows a new product. */
  async function finish(unfinished: Unfinished[]): Promise<void> {
    const ids = unfinished
      .filter(({ note }) => note.pictures?.some(([, id]) => !id))
      .map(({ product }) => product.id)
    const latest = ids.length ? await reads.products({ id: { $hasSome: ids } }) : []
    await inParallel(unfinished, async ({ plan, product, note }) => {
      const fresh = latest.find(({ id }) => id === product.id)
      const gallery = fresh ? picturesOf(fresh, note) : []
      const pictures =
        gallery.length === note.pictures?.length ? toPictureNote(gallery) : note.pictures
      const seoData = withNote((fresh ?? product).seoData, {
        ...note,
        pictures,
        pending: undefined,
      })
      await round.send([plan.handle], () =>
        writes.updateProduct(product.id, { visible: note.pending?.visible, seoData }),
      )
      round.done([plan.handle])
    })
  }

  for (const batch of chunks(plans, 100)) {
    const unfinished: Unfinished[] = []
    await inParallel(batch, async (plan) => {
      const left = await round.send([plan.handle], () => write(plan))
      if (left) unfinished.push(left)
      else round.done([plan.handle])
    })
    await finish(unfinished)
  }
}
