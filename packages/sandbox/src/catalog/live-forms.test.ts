import { describe, expect, it } from 'vitest'
import { openCatalog, READ, slugsOf, V3 } from '../../test/catalog'
import { API } from '../../test/shopper'

const PLANS = '/_api/subscription-options-reader-server/v1/subscription-options'

describe('a V1 store', () => {
  it('answers with zeros and empty strings, and a price range from before the discount', async () => {
    const { query } = await openCatalog()
    const get = async (slug) => (await query({ filter: { slug } })).body.products[0]
    expect(await get('hillside-art-print')).toMatchObject({ ribbon: '', ribbons: [], weight: 0 })
    const throws = await get('merino-throw')
    expect(throws).toMatchObject({
      priceRange: { minValue: 95, maxValue: 95 },
      priceData: { discountedPrice: 76 },
    })
    expect(throws.variants).toHaveLength(3)
    expect(throws).not.toHaveProperty('sku')
  })

  it('filters collections by plain equality', async () => {
    const { query, visitor } = await openCatalog()
    const { id } = (await visitor(`${READ}/collections/slug/sale`)).body.collection
    expect(slugsOf(await query({ filter: { collectionIds: id } }))).toEqual([
      'enamel-bowl',
      'merino-throw',
      'ribbed-beanie',
    ])
  })

  it('has videos, SEO data and plans', async () => {
    const { visitor, product, idOf, sandbox } = await openCatalog()
    const film = (await product('gooseneck-kettle')).media.items.at(-1)
    expect(film).toMatchObject({ mediaType: 'video', video: { files: [{ format: 'mp4' }] } })
    expect((await product('porcelain-teapot')).seoData.tags[0].type).toBe('title')
    const coffee = idOf('house-blend-coffee')
    expect((await visitor(`${PLANS}/byProduct/${coffee}`)).body.subscriptionOptions).toMatchObject([
      { subscriptionSettings: { frequency: 'MONTH' }, discount: { type: 'PERCENT', value: 10 } },
    ])
    sandbox.catalog.requirePlan(coffee)
    expect((await visitor(`${PLANS}/product/${coffee}/oneTimePurchasesStatus`)).body).toEqual({
      allowed: false,
    })
  })
})

describe('a V3 store', () => {
  it('answers V1 reads, with a range from the sale price to the former one', async () => {
    const { query } = await openCatalog({ catalog: 'v3' })
    const get = async (slug) => (await query({ filter: { slug } })).body.products[0]
    expect(await get('merino-throw')).toMatchObject({
      priceData: { price: 95, discountedPrice: 76 },
      priceRange: { minValue: 76, maxValue: 95 },
      discount: { type: 'NONE' },
    })
    const socks = await get('wool-socks')
    expect(socks).toMatchObject({ manageVariants: false, productOptions: [{ name: 'Size' }] })
    expect(socks).not.toHaveProperty('priceRange')
  })

  it('has a zero compare-at range, loose modifiers, a bare URL and a video', async () => {
    const { visitor, open } = await openCatalog({ catalog: 'v3' })
    const get = async (slug) =>
      (await visitor(`${V3}/slug/${slug}?fields=MEDIA_ITEMS_INFO&fields=MIN_PRICE_VARIANT`)).body
        .product
    expect((await get('stoneware-mug')).compareAtPriceRange.maxValue).toEqual({ amount: '0' })
    expect((await get('engraved-serving-board')).modifiers[0]).not.toHaveProperty('mandatory')
    expect((await get('oak-wall-clock')).modifiers[0].freeTextSettings.maxCharCount).toBe(0)
    const { main } = (await get('seagrass-basket')).media
    expect(main).not.toHaveProperty('image')
    expect((await open(main.url)).status).toBe(200)
    const { video } = (await get('gooseneck-kettle')).media.itemsInfo.items.at(-1)
    expect(video.resolutions[0].url).toMatch(/file\.mp4$/)
    expect((await open(video.posters[0].url)).status).toBe(200)
  })
})

describe('the language and currency headers', () => {
  async function read(catalog, path, language, currency) {
    const { sandbox, idOf } = await openCatalog({ catalog })
    const response = await sandbox.fetch(`${API}${path}/${idOf('stoneware-mug')}?fields=CURRENCY`, {
      headers: {
        authorization: sandbox.apiKey,
        'wix-site-id': sandbox.siteId,
        'x-wix-linguist': `${language}|${language}-${language}|false|0`,
        'x-wix-currency': currency,
      },
    })
    return (await response.json()).product
  }

  it('translate and convert on V1, beside the price in the store’s currency', async () => {
    expect(await read('v1', `${READ}/products`, 'fr', 'EUR')).toMatchObject({
      name: 'Tasse en grès',
      priceData: { currency: 'USD', price: 18 },
      convertedPriceData: { currency: 'EUR', price: 16.2, formatted: { price: '€16.20' } },
    })
  })

  it.each([
    ['fr', 'EUR', { name: 'Tasse en grès', currency: 'EUR' }, '16.2'],
    ['nl', 'CHF', { name: 'Stoneware Mug', currency: 'USD' }, '18'],
  ])('give for %s and %s on V3 %j', async (language, currency, expected, amount) => {
    expect(await read('v3', V3, language, currency)).toMatchObject({
      ...expected,
      actualPriceRange: { minValue: { amount } },
    })
  })
})
