import { describe, expect, it } from 'vitest'
import { api, catalogOf, refusal, usd, useEveryMock, V1_LIST, V3_LIST } from '../../../test/catalog'
import { selectVariant } from '../index'

const HOSTED = 'https://static.wixstatic.com/media'
const OLD_ID = '0123456789abcdef0123456789abcdef.jpg'

const variant = (amount, inStock = true, more = {}) => ({
  id: `v${amount}`,
  price: { actualPrice: { amount }, ...more },
  inventoryStatus: { inStock },
})

async function card(version, product, options) {
  api()
    .post(version === 'v1' ? V1_LIST : V3_LIST)
    .reply(200, { products: [{ id: 'p', currency: 'USD', ...product }] })
  return (await catalogOf(version).listProducts(options)).items[0]
}

function v3Product(product) {
  const variantsInfo = { variants: [variant('10')] }
  api()
    .get(/v3\/products\/p/)
    .reply(200, { product: { id: 'p', currency: 'USD', variantsInfo, ...product } })
  return catalogOf('v3').getProduct({ id: 'p' })
}

useEveryMock()

describe('a product that has any picture shows one', () => {
  it.each([
    ['v3', { main: { url: 'https://cdn.example/a.jpg' } }, 'https://cdn.example/a.jpg'],
    ['v3', { main: { image: { url: '', id: OLD_ID } } }, `${HOSTED}/${OLD_ID}`],
    ['v3', { main: { id: 'a1_b2.png' } }, `${HOSTED}/a1_b2.png`],
    ['v3', { main: {}, itemsInfo: { items: [{ url: OLD_ID }] } }, `${HOSTED}/${OLD_ID}`],
    [
      'v3',
      { main: { mediaType: 'VIDEO', url: 'v.mp4', thumbnail: { url: OLD_ID } } },
      `${HOSTED}/${OLD_ID}`,
    ],
    [
      'v1',
      { mainMedia: { video: {} }, items: [{}, { image: { url: OLD_ID } }] },
      `${HOSTED}/${OLD_ID}`,
    ],
    ['v1', { mainMedia: { video: { stillFrameMediaId: OLD_ID } } }, `${HOSTED}/${OLD_ID}`],
  ])('%s %j', async (version, media, url) => {
    expect((await card(version, { media })).image).toEqual({ url })
  })
})

describe('empty values', () => {
  it('takes a limit of 0 for none, and a modifier for required unless it says otherwise', async () => {
    const product = await v3Product({
      modifiers: [
        { name: 'Note', freeTextSettings: { title: '', minCharCount: 0, maxCharCount: 0 } },
      ],
    })
    expect(selectVariant(product).missing).toEqual(['Note'])
    expect(selectVariant(product, {}, { customText: { Note: 'Hi' } }).cartItem).toMatchObject({
      customText: { Note: 'Hi' },
    })
  })

  it('needs a plan only where there is one to pick', async () => {
    const subscriptions = [{ id: 'monthly' }, { id: 'hidden', visible: false }]
    expect(await v3Product({ subscriptionDetails: { subscriptions } })).toMatchObject({
      planRequired: true,
      plans: [{ id: 'monthly', interval: 1 }],
    })
    expect(await v3Product({ subscriptionDetails: { subscriptions: [] } })).toHaveProperty(
      'cartItem',
    )
    const variantSummary = { variantCount: 1, minPriceVariant: variant('10') }
    expect(await card('v3', { variantSummary })).toHaveProperty('cartItem.variantId', 'v10')
    expect(
      await card('v3', { variantSummary, subscriptionDetails: { subscriptions } }),
    ).not.toHaveProperty('cartItem')
  })

  it('leaves out empty text and disabled tags', async () => {
    const seoData = { tags: [{ type: 'title', children: 'Old', disabled: true }] }
    const product = await v3Product({ brand: { name: '' }, plainDescription: '<p></p>', seoData })
    for (const field of ['brand', 'descriptionText', 'seo'])
      expect(product).not.toHaveProperty(field)
  })
})

describe('prices', () => {
  const range = (min, max) => ({ minValue: { amount: min }, maxValue: { amount: max } })

  it("does not take a V1 range from the sale price to the full one for a 'from' price", async () => {
    const priceData = { currency: 'USD', price: 30, discountedPrice: 21 }
    expect(
      await card('v1', { priceData, priceRange: { minValue: 21, maxValue: 30 } }),
    ).toMatchObject({
      price: usd('21'),
      compareAtPrice: usd('30'),
      priceVaries: false,
    })
  })

  it('takes two spellings of one V3 amount for one price', async () => {
    expect(await card('v3', { actualPriceRange: range('68', '68.00') })).toMatchObject({
      priceVaries: false,
    })
  })

  it('reads a V3 product whose cheapest variant is sold out, if the list of variants is denied', async () => {
    const minPriceVariant = variant('15', false, { compareAtPrice: { amount: '25' } })
    const variantsInfo = { variants: [minPriceVariant, variant('20'), variant('30')] }
    api()
      .post('/stores/v3/products/query-variants')
      .reply(403, {})
      .get(/v3\/products\/p/)
      .reply(200, { product: { variantsInfo } })
    const variantSummary = { variantCount: 3, minPriceVariant }
    const shown = await card('v3', { actualPriceRange: range('15', '30'), variantSummary })
    expect(shown).toMatchObject({ price: usd('20'), priceVaries: true })
    expect(shown).not.toHaveProperty('compareAtPrice')
  })
})

describe('a product that reports stock and cannot be bought', () => {
  const inventory = { availabilityStatus: 'IN_STOCK' }

  it('is not available when its only variant is hidden', async () => {
    const variantsInfo = { variants: [{ ...variant('10'), visible: false }] }
    const onV1 = {
      manageVariants: true,
      productOptions: [{ name: 'Size' }],
      stock: { inventoryStatus: 'IN_STOCK' },
      variants: [{ id: 'v', variant: { visible: false }, stock: { inStock: true } }],
    }
    for (const shown of [
      await card('v3', { inventory, variantSummary: { variantCount: 1 } }),
      await v3Product({ inventory, variantsInfo }),
      await card('v1', onV1),
    ]) {
      expect([shown.available, shown.cartItem]).toEqual([false, undefined])
    }
  })

  it('is not available when its preorders have reached their limit', async () => {
    const inventoryStatus = { inStock: false, preorderEnabled: true }
    const product = await v3Product({
      inventory: { availabilityStatus: 'OUT_OF_STOCK', preorderAvailability: 'NO_VARIANTS' },
      variantsInfo: { variants: [{ ...variant('10'), inventoryStatus }] },
    })
    expect([product.available, product.cartItem]).toEqual([false, undefined])
  })
})

it('leaves out a V3 product that has the choice under another option', async () => {
  api().post('/stores/v3/customizations/query').twice().reply(403, {})
  const option = (name, choice) => ({ name, choicesSettings: { choices: [{ name: choice }] } })
  const jeans = { options: [option('Waist', '30'), option('Length', '32')] }
  expect(await card('v3', jeans, { choices: { Waist: '32' } })).toBeUndefined()
  expect(await card('v3', jeans, { choices: { Waist: '30' } })).toMatchObject({ id: 'p' })
})

it("asks for the store's own algorithms when it lacks the usual ones", async () => {
  const algorithm = (algorithmId, algorithmType) => ({
    appId: 'app',
    config: { algorithmId, algorithmType },
  })
  const items = ['b', 'p', 'a'].map((catalogItemId) => ({ catalogItemId }))
  api()
    .post('/v1/recommendations/get', ({ algorithms }) => algorithms.length === 3)
    .reply(400, refusal('ALGORITHM_NOT_SUPPORTED'))
    .get('/v1/recommendations/algorithms')
    .reply(200, {
      availableAlgorithms: [algorithm('top', 'GLOBAL'), algorithm('near', 'RELATED_ITEMS')],
    })
    .post(
      '/v1/recommendations/get',
      ({ algorithms }) => algorithms.map(({ id }) => id).join() === 'near',
    )
    .reply(200, { recommendation: { items } })
    .post(V3_LIST, ({ search }) => search.filter.$and[1].id.$in.join() === 'b,a')
    .reply(200, { products: [{ id: 'a' }, { id: 'b' }] })
  expect(await catalogOf('v3').getRelated('p')).toMatchObject([{ id: 'b' }, { id: 'a' }])
})
