import type { Product, ProductInput } from '@handcart/core/stores'
import { count, note, print, progressBar } from '../output'
import { type MerchantClient, requireWritable, type Store } from '../store'

export interface CreateRequest {
  name: string
  products: { name: string; price: number }[]
  /** Every product gets these, and a variant for each combination of choices. */
  options: { name: string; choices: string[] }[]
  stock?: number
  dryRun?: boolean
}

function toProducts({ products, options }: CreateRequest): ProductInput[] {
  const productOptions = options.map(({ name, choices }) => ({
    name,
    choices: choices.map((choice) => ({ value: choice, description: choice })),
  }))
  return products.map(({ name, price }) => ({
    name,
    productType: 'physical',
    visible: true,
    priceData: { price },
    manageVariants: options.length > 0,
    productOptions,
  }))
}

async function setStock(client: MerchantClient, product: Product, quantity: number): Promise<void> {
  const { variants = [] } = await client.inventory.getInventoryVariants(
    product.inventoryItemId ?? '',
  )
  await client.inventory.updateInventoryVariants(product.id, {
    trackQuantity: true,
    variants: variants.map(({ variantId }) => ({ variantId, quantity })),
  })
}

/** Stops at the first failure, and says what exists by then. */
export async function create(store: Store, request: CreateRequest): Promise<void> {
  requireWritable(store)
  const { client } = store
  const { name, options, stock } = request
  const drafts = toProducts(request)
  const variantCount = options.reduce((total, { choices }) => total * choices.length, 1)
  const each = `${count(variantCount, 'variant')} each`

  const { items: namesakes } = await client.collections.queryCollections().eq('name', name).find()
  if (namesakes.length) throw new Error(`A collection named "${name}" exists. Nothing was changed`)

  if (request.dryRun) {
    for (const product of request.products) print(product.name, product.price.toFixed(2))
    note(`Dry run: would create "${name}" with ${count(drafts.length, 'product')}, ${each}.`)
    return
  }

  const collection = await client.products.createCollection({ name })
  const created: Product[] = []
  const bar = progressBar('Creating')
  try {
    for (const draft of drafts) {
      const product = await client.products.createProduct(draft)
      created.push(product)
      // At once, so that a later failure leaves it where it is easy to find.
      await client.products.addProductsToCollection(collection.id, [product.id])
      if (stock !== undefined) await setStock(client, product, stock)
      bar.update({ done: created.length, total: drafts.length })
    }
  } finally {
    bar.end()
    for (const product of created) print(product.id, product.name)
    const made = `${created.length} of ${count(drafts.length, 'product')}`
    note(`Created "${name}" (${collection.slug}) with ${made}, ${each}.`)
  }
}
