import { isHandcartError } from '@handcart/core'
import { describeAnswer, isRefusal, need, refusalOf, skip } from '../check'
import { PATIENCE } from './patience'
import {
  DESCRIPTION,
  findListed,
  getV1,
  getV3,
  needV3,
  readBack,
  STOCK,
  seoData,
  TAG_CONTENT,
  update,
} from './product'
import { type Trial, waitFor } from './trial'

const price = { actualPrice: { amount: '1' } }

export async function apiKey(trial: Trial): Promise<string> {
  const { catalogVersion } = await trial.client.catalogVersioning.getCatalogVersion()
  if (catalogVersion === 'V1_CATALOG') trial.version = 'v1'
  else if (catalogVersion === 'V3_CATALOG') trial.version = 'v3'
  else throw new Error(`The site answers ${catalogVersion}. Add Wix Stores to it`)
  return `accepted, on Catalog ${trial.version.toUpperCase()}`
}

async function createOnV1({ client, name, made }: Trial): Promise<void> {
  const product = await client.products.createProduct({
    name,
    visible: false,
    productType: 'physical',
    priceData: { price: 1 },
    description: DESCRIPTION,
    seoData,
  })
  made.productId = product.id
}

async function createOnV3(trial: Trial): Promise<void> {
  const { client, name, made } = trial
  made.mayHaveBrand = true
  const variant = {
    price,
    revenueDetails: { cost: { amount: '1' } },
    inventoryItem: { quantity: STOCK },
  }
  const { productResults } = await client.productsV3Admin.bulkCreateProductsWithInventory(
    [
      {
        name,
        handle: name,
        visible: false,
        productType: 'PHYSICAL',
        physicalProperties: {},
        plainDescription: DESCRIPTION,
        seoData,
        brand: { name },
        variantsInfo: { variants: [variant] },
      },
    ],
    { returnEntity: true },
  )
  const { item, itemMetadata } = productResults?.results?.[0] ?? {}
  if (itemMetadata?.error) {
    made.mayHaveProduct = undefined
    throw new Error(`${itemMetadata.error.description} (${itemMetadata.error.code})`)
  }
  made.productId = item?.id ?? itemMetadata?.id
  made.brandId = item?.brand?.id
  trial.revision = item?.revision ?? '1'
}

export async function hiddenProduct(trial: Trial): Promise<string> {
  const create = need(trial.version, 'the catalog version') === 'v1' ? createOnV1 : createOnV3
  trial.made.mayHaveProduct = true
  await create(trial).catch((error) => {
    if (isHandcartError(error) && isRefusal(error.status)) trial.made.mayHaveProduct = undefined
    throw error
  })
  trial.createdAt = performance.now()
  return `made "${trial.name}"`
}

export async function readLag(trial: Trial): Promise<string> {
  const since = need(trial.createdAt, 'the product')
  async function timeTo(how: string, read: () => Promise<unknown>): Promise<string> {
    let reads = 0
    const counted = (): Promise<unknown> => {
      reads++
      return read()
    }
    if (!(await waitFor(counted, PATIENCE.lag, trial.signal))) {
      throw new Error(`The product was not found ${how} within ${PATIENCE.lag / 1000} s`)
    }
    const seconds = ((performance.now() - since) / 1000).toFixed(1)
    return `${how} ${reads === 1 ? 'at once' : `after ${seconds} s`}`
  }
  const get = trial.version === 'v1' ? getV1 : getV3
  const outcomes = await Promise.allSettled([
    timeTo('by its id', () => get(trial)),
    timeTo('in a list', () => findListed(trial)),
  ])
  const times = outcomes.map((outcome) => {
    if (outcome.status === 'rejected') throw outcome.reason
    return outcome.value
  })
  trial.isReadable = true
  const remark = `found ${times.join(', and ')}`
  if (performance.now() - since <= PATIENCE.assumedLag) return remark
  throw new Error(`${remark}. The manager allows ${PATIENCE.assumedLag / 1000} s`)
}

export async function seoTag(trial: Trial): Promise<string> {
  need(trial.isReadable, 'the product')
  const product = await (trial.version === 'v1' ? getV1 : readBack)(trial)
  const tag = product?.seoData?.tags?.find(({ props }) => props?.name === 'handcart')
  if (!tag) throw new Error('Wix dropped the tag')
  if (tag.props?.content !== TAG_CONTENT) throw new Error("Wix changed the tag's content")
  if (!tag.disabled) throw new Error('Wix enabled the tag')
  return 'it came back as it was sent'
}

export async function html(trial: Trial): Promise<string> {
  need(trial.isReadable, 'the product')
  const stored =
    trial.version === 'v1'
      ? (await getV1(trial))?.description
      : (await readBack(trial)).plainDescription
  if (!stored?.includes('Safe to delete')) throw new Error(`The description became: ${stored}`)
  return stored === DESCRIPTION ? 'kept as it was sent' : `rewritten to ${stored}`
}

export async function stockAfterBulkCreate(trial: Trial): Promise<string> {
  needV3(trial)
  const { inventoryItems: [item] = [] } = await trial.client.inventoryItemsV3.queryInventoryItems({
    filter: { productId: trial.made.productId },
  })
  if (!item) return 'the product got no stock, so the manager adds it afterwards'
  if (item.quantity !== STOCK) throw new Error(`${STOCK} were sent, and ${item.quantity} stored`)
  return 'the product got its stock'
}

export async function brandClears(trial: Trial): Promise<string> {
  needV3(trial)
  need((await readBack(trial)).brand?.id, 'a product with a brand')
  await update(trial, () => ({ brand: {} }))
  const { brand } = await readBack(trial)
  if (brand?.id || brand?.name) throw new Error('`brand: {}` left the brand as it was')
  return '`brand: {}` took it off'
}

export async function unsentCost(trial: Trial): Promise<string> {
  needV3(trial)
  await update(trial, ({ variantsInfo }) => ({
    variantsInfo: { variants: [{ id: variantsInfo?.variants?.[0]?.id, price }] },
  }))
  const [variant] = (await readBack(trial)).variantsInfo?.variants ?? []
  return Number(variant?.revenueDetails?.cost?.amount) ? 'kept' : 'erased, so the manager sends it'
}

/** Reads one text of the site's settings. The key may lack the permission. */
async function setting<Answer>(
  { client, version }: Trial,
  path: string,
  pick: (answer: Answer) => string | undefined,
): Promise<string> {
  need(version, 'an accepted key')
  const read = client.request<Answer>({ path })
  const refusal = await refusalOf(read)
  if (refusal?.status === 403) skip(`the key may not read it (${describeAnswer(refusal)})`)
  const value = pick(await read)
  if (!value) throw new Error('The answer does not name it')
  return value
}

export async function siteCurrency(trial: Trial): Promise<string> {
  type Answer = { properties?: { paymentCurrency?: string } }
  const path = '/site-properties/v4/properties'
  return setting(trial, path, ({ properties }: Answer) => properties?.paymentCurrency)
}

export async function defaultLocation(trial: Trial): Promise<string> {
  if (trial.version === 'v1') skip('Catalog V3 only')
  type Answer = { storesLocation?: { id?: string } }
  await setting(
    trial,
    '/stores/v3/locations/default',
    (answer: Answer) => answer.storesLocation?.id,
  )
  return 'Wix names it'
}
