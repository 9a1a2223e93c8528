// The requests and records here are the ones that the first release made, ids aside. Stores still
// hold what they wrote, so they must not be brought up to date.
import { expect, it } from 'vitest'
import { openManager } from '../../../test/manager'

const MUG = {
  handle: 'Mug_1',
  name: 'Mug',
  price: '12.50',
  compareAtPrice: '15.00',
  sku: 'MUG',
  stock: 4,
  images: ['https://cdn.example/mug.jpg'],
  infoSections: [{ title: 'Care', description: '<p>By hand.</p>' }],
}
const TEE = {
  handle: 'Tee_1',
  name: 'Tee',
  price: '20.00',
  stock: 3,
  options: [{ name: 'Size', choices: ['S', 'M'] }],
  variants: [{ choices: { Size: 'M' }, price: '22.00', sku: 'TEE-M' }],
}

const tag = (content) => ({
  tags: [{ type: 'meta', props: { name: 'handcart', content }, custom: true, disabled: true }],
})
const recordOf = (markdowns) => ({
  percent: 40,
  products: [{ handle: 'Mug_1', markdowns }],
  failed: [],
  changes: [{ handle: 'Mug_1', field: 'price', from: '12.50', to: '9.00' }],
})

/** Each writes the mug, puts it on a 40% sale, and gives the sale's record. */
const RELEASE = {
  async v1(send) {
    const { product } = await send('POST', '/v1/products', {
      product: {
        ...{
          name: 'Mug',
          visible: false,
          manageVariants: false,
          productOptions: [],
          sku: 'MUG',
          productType: 'physical',
        },
        additionalInfoSections: [{ title: 'Care', description: '<p>By hand.</p>' }],
        priceData: { price: 15 },
        discount: { type: 'AMOUNT', value: 2.5 },
        seoData: tag(
          '{"handle":"Mug_1","pictures":[["6e2064c069ee3768"]],"pending":{"visible":true,"variants":[[12.5,15,true,{"stock":4,"hasCost":false}]]}}',
        ),
      },
    })
    const path = `/v1/products/${product.id}`
    const variants = [{ variantId: '00000000-0000-0000-0000-000000000000', quantity: 4 }]
    await send('PATCH', `/v2/inventoryItems/product/${product.id}`, {
      inventoryItem: { trackQuantity: true, variants },
    })
    await send('POST', `${path}/media`, { media: [{ url: 'https://cdn.example/mug.jpg' }] })
    const [picture] = (await send('PATCH', path, { product: { visible: true } })).product.media
      .items
    const content = `{"handle":"Mug_1","pictures":[["6e2064c069ee3768","${picture.id}"]],"sale":{"percent":40,"markdowns":{"AMOUNT":"2.5"}}}`
    await send('PATCH', path, {
      product: { discount: { type: 'PERCENT', value: 40 }, seoData: tag(content) },
    })
    return recordOf({ AMOUNT: '2.5' })
  },
  async v3(send) {
    const { results } = await send('POST', '/v3/bulk/info-sections/get-or-create', {
      infoSections: [
        {
          uniqueName: 'Care (45a93192cd318d08)',
          title: 'Care',
          plainDescription: '<p>By hand.</p>',
        },
      ],
    })
    const variantAt = (amount) => ({
      ...{ sku: 'MUG', visible: true, choices: [], physicalProperties: {} },
      price: { actualPrice: { amount }, compareAtPrice: { amount: '15' } },
    })
    const { product } = await send('POST', '/v3/products-with-inventory', {
      product: {
        ...{
          handle: 'Mug_1',
          productType: 'PHYSICAL',
          name: 'Mug',
          visible: true,
          physicalProperties: {},
          options: [],
        },
        media: {
          itemsInfo: {
            items: [
              { url: 'https://cdn.example/mug.jpg', displayName: 'mug-6e2064c069ee3768.jpg' },
            ],
          },
        },
        infoSections: [{ id: results[0].itemMetadata.id }],
        variantsInfo: { variants: [{ ...variantAt('12.5'), inventoryItem: { quantity: 4 } }] },
      },
    })
    const [{ id }] = product.variantsInfo.variants
    const seoData = tag(`{"sale":{"percent":40,"markdowns":{"${id}":"12.5"}}}`)
    await send('POST', '/v3/bulk/products/update', {
      products: [
        {
          product: {
            id: product.id,
            revision: '1',
            seoData,
            options: [],
            variantsInfo: { variants: [{ id, ...variantAt('9') }] },
          },
        },
      ],
    })
    return recordOf({ [id]: '12.5' })
  },
}

async function openReleased(version) {
  const store = await openManager(version)
  const send = (method, path, body) =>
    store.dashboard.request({ method, path: `/stores${path}`, body })
  const record = await RELEASE[version](send)
  store.catchUp()
  return { ...store, record, send }
}

it.each(['v1', 'v3'])(
  'a %s product is recognised, and its sale ends from its record',
  async (version) => {
    const { manager, record, writesOf, pricesOf } = await openReleased(version)
    expect(await writesOf(() => manager.sync([MUG]))).toEqual([])
    expect(await pricesOf('Mug')).toEqual([[9, 15]])
    expect(await manager.endSale(record)).toMatchObject({ updated: ['Mug_1'], failed: [] })
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
    expect(await writesOf(() => manager.endSale(record))).toEqual([])
  },
)

it.each(['v1', 'v3'])(
  'its %s sale outlasts a deeper one, and a lost record is made again',
  async (version) => {
    const { manager, pricesOf } = await openReleased(version)
    await manager.endSale(await manager.startSale({ percent: 60 }))
    expect(await pricesOf('Mug')).toEqual([[9, 15]])
    await manager.endSale(await manager.startSale({ percent: 40, handles: ['Mug_1'] }))
    expect(await pricesOf('Mug')).toEqual([[12.5, 15]])
  },
)

it('a V1 product that it left after one request is finished', async () => {
  const { manager, send, draftOf } = await openReleased('v1')
  const choices = ['S', 'M'].map((value) => ({ value, description: value }))
  await send('POST', '/v1/products', {
    product: {
      ...{
        name: 'Tee',
        visible: false,
        manageVariants: true,
        priceData: { price: 20 },
        productType: 'physical',
      },
      productOptions: [{ name: 'Size', optionType: 'drop_down', choices }],
      seoData: tag(
        '{"handle":"Tee_1","pending":{"visible":true,"variants":[[20,20,true,{"stock":3,"hasCost":false}],[22,22,true,{"stock":3,"hasCost":false}]]}}',
      ),
    },
  })
  expect(await manager.sync([TEE])).toMatchObject({ updated: ['Tee_1'], failed: [] })
  expect(await draftOf('Tee_1')).toMatchObject({
    visible: true,
    variants: [
      { price: '20.00', stock: 3 },
      { price: '22.00', stock: 3, sku: 'TEE-M' },
    ],
  })
})
