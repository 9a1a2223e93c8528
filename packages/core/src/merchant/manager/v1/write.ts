import type { AnyClient } from '../../../client/types'
import { productWrites } from '../../../stores/product-writes'
import type { Product } from '../../../stores/types/product'
import type { ProductInput } from '../../../stores/types/writes'
import { type Round, staleRead } from '../apply/round'
import { chunks, inParallel } from '../batches'
import { isVariantChange } from '../describe'
import { ownError } from '../failures'
import { linksAfter } from '../links'
import { type Note, readNote, toPictureNote, withNote } from '../note'
import { toSeoData } from '../seo'
import { byChoices, choicesKey, hasValues, isSame } from '../state'
import { touches, type Write } from '../store'
import { planGallery } from './gallery'
import { changesRegularPrices, toOverrides, toPins, toProductInput } from './inputs'
import { toPending } from './pending'
import { hasManagedVariants, v1Reads } from './read'
import { needsInventory, stockByVariant, writeInventory } from './stock'
import { optionsOf, type V1Wire, variantsOf } from './to-stored'

type V1Write = Write<V1Wire>

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/

/** Set where stopping after the first request would leave a product that misleads the next run. */
function pendingFor(write: V1Write, fields: ProductInput): Note['pending'] {
  const { stored, wanted } = write
  if (!stored) {
    const takesMore =
      wanted.options.length > 0 || wanted.images.length > 0 || needsInventory(wanted.variants)
    return takesMore ? toPending(write, true, true) : undefined
  }
  const { pending } = stored.note
  const hasVariants = wanted.options.length > 0 || hasManagedVariants(stored.wire.product)
  const movesVariants = fields.productOptions || (fields.discount && changesRegularPrices(write))
  if (!pending && !(hasVariants && movesVariants)) return undefined
  // V1 makes a renamed variant anew. Nobody may buy it until it has its price and stock back.
  const isHidden = pending?.visible !== undefined || touches(write, 'choices')
  return toPending(write, !!pending || !!fields.productOptions, isHidden)
}

function toNote(write: V1Write, fields: ProductInput, moved: string[], run: string): Note {
  const { handle, stored, wanted, changes, sale } = write
  const links = stored ? linksAfter(stored.links, stored.state, wanted) : []
  const losesLinks =
    stored?.note.links ||
    fields.productOptions ||
    links.some(([, , ids]) => ids.some((id) => moved.includes(id)))
  const knowsPictures = touches(write, 'images') || !changes.length || stored?.isUnfinished
  return {
    ...(stored ? stored.note : { run }),
    // A product without a noted handle is found by its slug, until that changes.
    handle: stored?.note.handle ?? (!stored || fields.slug ? handle : undefined),
    pictures: knowsPictures ? toPictureNote(wanted.images) : stored?.note.pictures,
    pending: pendingFor(write, fields),
    links: losesLinks && links.length ? links : undefined,
    sale,
    ended: write.ended ?? stored?.note.ended,
  }
}

/**
 * A new product that takes several requests stays hidden until a read has shown that it is whole,
 * and that no other run has made it too.
 * @param created - Gets the id of each new product, by handle.
 * @param updatedAt - Gets the time of each product's last update, by id.
 */
export function createWriter(
  client: AnyClient,
  run: string,
  created: Map<string, string>,
  updatedAt: Map<string, string | undefined>,
): (writes: V1Write[], round: Round) => Promise<void> {
  const calls = client.use(productWrites)
  const reads = client.use(v1Reads)

  async function save(id: string, input: ProductInput): Promise<Product> {
    const product = await calls.updateProduct(id, input)
    updatedAt.set(id, product.lastUpdated)
    return product
  }

  async function create(write: V1Write, fields: ProductInput, note: Note): Promise<Product> {
    const { handle, wanted } = write
    const product = await calls.createProduct({
      ...fields,
      productType: 'physical',
      slug: wanted.slug ?? (SLUG.test(handle) ? handle : undefined),
      visible: wanted.visible && !note.pending,
      seoData: toSeoData(undefined, wanted.seo, note),
    })
    write.createdId = product.id
    created.set(handle, product.id)
    return product
  }

  async function update(
    write: V1Write,
    product: Product,
    fields: ProductInput,
    note: Note,
  ): Promise<Product> {
    const { id } = product
    const { wanted, stored, changes } = write
    // All that is left is the last request, which writes the note.
    if (!changes.length && (stored?.note.pending || stored?.note.links)) return product
    if (touches(write, 'brand') && !wanted.brand) await calls.removeBrand(id)
    if (touches(write, 'ribbon') && !wanted.ribbon) await calls.removeRibbon(id)
    if (fields.manageVariants === false && hasManagedVariants(product)) {
      // Variants stay managed until they are reset to the product's values, so those go first.
      const { weight, sku, costAndProfitData, priceData, discount } = fields
      const values = { weight, sku, costAndProfitData, priceData: discount ? undefined : priceData }
      if (hasValues(values)) await save(id, values)
      await calls.resetAllProductVariantData(id)
    }
    const pins = toPins(wanted, product, fields)
    if (pins.length) await calls.updateProductVariants(id, pins)
    const input = {
      ...fields,
      ...(note.pending?.visible !== undefined && { visible: false }),
      seoData: toSeoData(product.seoData, wanted.seo, note),
    }
    if (!hasValues(input)) return product
    const updated = await save(id, input)
    if (fields.productOptions?.length === 0 && updated.productOptions?.length)
      await calls.deleteProductOptions(id)
    return updated
  }

  async function writeVariants(
    { wanted, stored }: V1Write,
    answer: Product,
    isRemade: boolean,
    round: Round,
  ): Promise<void> {
    const product = await reads.withAllVariants(answer)
    const overrides = toOverrides(wanted, product, isRemade ? undefined : stored?.wire.product)
    if (overrides.length) await calls.updateProductVariants(product.id, overrides)
    // A sale reads no stock, and writes none.
    if (stored && !stored.wire.inventory) return
    const held = byChoices(variantsOf(product))
    const stock = new Map(
      wanted.variants.map(({ choices, stock }) => [held.get(choicesKey(choices))?.id ?? '', stock]),
    )
    await writeInventory(
      client,
      product.id,
      { stock, preorder: wanted.variants[0]?.preorder },
      stored?.wire.inventory,
      round,
    )
  }

  /** Drops what the note held for the requests before this one, and shows a product that they hid. */
  async function finish({ stored, changes }: V1Write, answer: Product, note: Note): Promise<void> {
    // Someone may have edited the product's other tags since the answer.
    const [fresh] = stored && changes.length ? await reads.productsWithIds([answer.id]) : []
    const { seoData } = fresh && `${fresh.lastUpdated}` >= `${answer.lastUpdated}` ? fresh : answer
    await save(answer.id, {
      visible: note.pending?.visible,
      seoData: withNote(seoData, { ...note, pending: undefined, links: undefined }),
    })
  }

  /** A rename makes the variants anew, so their counts are read once nobody can buy any more. */
  async function hideAndCount(write: V1Write): Promise<V1Write> {
    const { stored, wanted } = write
    if (!stored?.wire.product.visible || !touches(write, 'choices')) return write
    // In full, since it may replace the note of another run that has made the same rename.
    const note = { ...stored.note, pending: toPending(write, true, true) }
    const product = await save(stored.id, {
      visible: false,
      seoData: withNote(stored.wire.product.seoData, note),
    })
    if (!isSame(optionsOf(product), optionsOf(stored.wire.product))) throw staleRead()
    const [inventory] = await reads.inventoryOf([stored.id])
    const [then, now] = [stockByVariant(stored.wire.inventory), stockByVariant(inventory)]
    const variants = wanted.variants.map((variant) => {
      const { id = '', stock } = variant
      return stock === then.get(id) ? { ...variant, stock: now.get(id) ?? stock } : variant
    })
    const wire = { product: { ...stored.wire.product, seoData: product.seoData }, inventory }
    return { ...write, stored: { ...stored, wire }, wanted: { ...wanted, variants } }
  }

  async function writeProduct(write: V1Write, round: Round): Promise<void> {
    const { handle, stored, changes } = write
    const fields = toProductInput(write)
    const { remove, add } = planGallery(write)
    const note = toNote(write, fields, remove, run)
    let before = stored?.wire.product
    if (stored && before && remove.length) {
      if (note.links && !stored.note.links) {
        const seoData = withNote(before.seoData, { ...stored.note, links: stored.links })
        before = { ...before, seoData: (await save(stored.id, { seoData })).seoData }
      }
      // Before the note announces new pictures, or these could be taken for them.
      await calls.removeProductMedia(stored.id, remove)
    }
    const product = await (before
      ? update(write, before, fields, note)
      : create(write, fields, note))
    if (note.pending || changes.some(isVariantChange))
      await writeVariants(write, product, !!fields.productOptions, round)
    if (add.length) await calls.addProductMedia(product.id, add)
    for (const links of chunks(note.links ?? [], 10)) {
      await calls.addProductMediaToChoices(
        product.id,
        links.map(([option, choice, mediaIds]) => ({ option, choice, mediaIds })),
      )
    }
    const isNoted = readNote(product.seoData).handle === handle
    if ((note.pending || note.links) && (stored || !isNoted)) await finish(write, product, note)
    if (!stored && !isNoted && product.slug !== handle) {
      throw ownError(
        'HANDLE_NOT_KEPT',
        `The product was created, but the store did not keep its handle. Use its slug, "${product.slug}", from now on`,
      )
    }
  }

  return (writes, round) =>
    inParallel(writes, async (write) => {
      await round.send([write.handle], async () => writeProduct(await hideAndCount(write), round))
      round.done([write.handle])
    })
}
