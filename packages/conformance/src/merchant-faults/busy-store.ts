// A store with two products, in which shoppers order and a merchant edits while the manager runs.
// It is read through Wix's own calls, so that the manager is not its own witness.
import { productsV3Admin } from '@handcart/core/merchant'
import { products } from '@handcart/core/stores'
import { createWorld } from './world'

export const SIZES = { name: 'Size', choices: ['S', 'M'] }

const PRODUCTS = [
  {
    handle: 'mug',
    name: 'Mug',
    price: '10.00',
    cost: '1.00',
    sku: 'MUG',
    stock: 50,
    categories: ['Kitchen'],
  },
  {
    ...{ handle: 'tee', name: 'Tee', price: '20.00', cost: '2.00', stock: 50, options: [SIZES] },
    variants: SIZES.choices.map((Size) => ({ choices: { Size }, sku: `TEE-${Size}` })),
  },
]

export const VARIANTS = { mug: 'MUG', 'tee/S': 'TEE-S', 'tee/M': 'TEE-M' }

/** What the merchant may do in the dashboard, by the fact that it changes. */
export const EDITS = {
  'mug.name': 'Beaker',
  'mug.price': 12,
  'tee.name': 'Top',
  'tee.seo': 'The best tee',
  'tee/S.sku': 'OTHER',
  'tee/M.visible': false,
  'tee/M.price': 26,
}

/** Such as `tee/S`. A product without options goes by its handle. */
export function variantKey(handle, choices = {}) {
  return [handle, ...Object.values(choices)].join('/')
}

export async function createBusyStore(catalog) {
  const world = await createWorld(catalog, { products: PRODUCTS, readLag: 0 })
  const { sandbox, client } = world
  const ids = Object.fromEntries(sandbox.catalog.products().map(({ id, slug }) => [slug, id]))
  const handleOf = ({ id, name }) =>
    Object.keys(ids).find((handle) => ids[handle] === id) ?? name.toLowerCase()

  /** Every fact of the catalog, such as `tee/S.price`, as reads show it at this moment. */
  async function facts() {
    const body = {
      includeHiddenProducts: true,
      includeVariants: true,
      includeMerchantSpecificData: true,
    }
    const answer = await client.request({
      method: 'POST',
      path: '/stores-reader/v1/products/query',
      body,
    })
    const all = {}
    for (const product of answer.products.sort((a, b) => a.numericId - b.numericId)) {
      const handle = handleOf(product)
      all[`${handle}.copies`] = (all[`${handle}.copies`] ?? 0) + 1
      // The oldest has the handle.
      if (all[`${handle}.copies`] > 1) continue
      const note = (key, values) =>
        Object.assign(
          all,
          ...Object.entries(values).map(([field, value]) => ({ [`${key}.${field}`]: value })),
        )
      note(handle, {
        name: product.name,
        visible: product.visible,
        description: product.description?.replace(/<.*?>/g, '') || undefined,
        images: product.media.items.length,
        categories: product.collectionIds.length - 1,
        options: product.productOptions
          .map(({ name, choices }) => `${name} ${choices.length}`)
          .join(),
        seo: product.seoData?.tags?.find(({ type }) => type === 'title')?.children,
      })
      for (const { choices, variant, stock } of product.variants) {
        const key = variantKey(handle, choices)
        const { price, discountedPrice: pays } = variant.priceData
        note(key, {
          price,
          pays,
          sku: variant.sku || undefined,
          cost: variant.costAndProfitData?.itemCost || undefined,
          inStock: stock.inStock,
        })
        if (key !== handle) note(key, { visible: variant.visible })
      }
    }
    return all
  }

  /** The counts as they truly are, whatever reads show. */
  function counts() {
    const entries = sandbox.catalog
      .products()
      .flatMap((product) =>
        product.variants.map(({ id, choices, quantity }) => [
          variantKey(handleOf(product), choices),
          { id, quantity, product },
        ]),
      )
    return Object.fromEntries(entries)
  }

  /** True if the units could be bought. */
  function order(key, units) {
    const { id, quantity = 0, product } = counts()[key] ?? {}
    if (quantity < units || !product.visible) return false
    sandbox.catalog.setStock(product.id, quantity - units, id)
    return true
  }

  async function editV1(id, size, field, value) {
    const calls = client.use(products)
    const { seoData, variants } = await calls.getProduct(id)
    const variantIds = variants
      .filter(({ choices }) => Object.values(choices).includes(size))
      .map((each) => each.id)
    if (size) return calls.updateProductVariants(id, [{ variantIds, [field]: value }])
    const fields = {
      name: { name: value },
      price: { priceData: { price: value } },
      seo: withTitle(seoData, value),
    }
    return calls.updateProduct(id, fields[field])
  }

  async function editV3(id, size, field, value) {
    const calls = client.use(productsV3Admin)
    const fields = ['MERCHANT_DATA', 'VARIANT_OPTION_CHOICE_NAMES']
    const { revision, seoData, options, variantsInfo, visible } = await calls.getProduct(id, {
      fields,
    })
    if (field === 'name') return calls.updateProduct(id, { revision, name: value })
    if (field === 'seo') return calls.updateProduct(id, { revision, ...withTitle(seoData, value) })
    const variant = variantsInfo.variants.find(
      ({ choices }) => choices[0]?.optionChoiceNames.choiceName === size,
    )
    variant[field] = field === 'price' ? { actualPrice: { amount: String(value) } } : value
    return calls.updateProduct(id, { revision, options, variantsInfo, visible })
  }

  async function edit(fact) {
    const [key, field] = fact.split('.')
    const [handle, size] = key.split('/')
    // The dashboard sees the product as it is.
    sandbox.configure({ getsLag: false })
    await (catalog === 'v1' ? editV1 : editV3)(ids[handle], size, field, EDITS[fact])
    sandbox.configure({ getsLag: true })
  }

  async function categoryNames() {
    const { collections } = await client.request({
      method: 'POST',
      path: '/stores-reader/v2/collections/query',
    })
    return collections.map(({ name }) => name)
  }

  return { ...world, facts, counts, order, edit, categoryNames }
}

function withTitle(seoData, children) {
  return { seoData: { tags: [...(seoData?.tags ?? []), { type: 'title', children }] } }
}
