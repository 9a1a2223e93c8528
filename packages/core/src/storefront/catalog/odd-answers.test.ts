import { describe, expect, it } from 'vitest'
import {
  api,
  catalogOf,
  openStore,
  usd,
  useEveryMock,
  V1_LIST,
  V3_LIST,
} from '../../../test/catalog'
import { selectVariant } from '../index'

useEveryMock()

describe('odd answers', () => {
  it('fails on an empty V1 page before the last match', async () => {
    api()
      .post(V1_LIST)
      .reply(200, { metadata: { total: 20_000 } })
    await expect(catalogOf('v1').listProducts()).rejects.toThrow('stopped short')
  })

  it("does not take a gateway's 404 for a missing product", async () => {
    api().get(/slug/).reply(404, '<h1>Not found</h1>')
    await expect(catalogOf('v3').getProduct({ slug: 'mug' })).rejects.toMatchObject({ status: 404 })
  })

  it("takes a 404 without Wix's envelope for a missing collection", async () => {
    api()
      .get(/collections/)
      .reply(404, { message: 'Not found' })
      .post('/stores-reader/v2/collections/query')
      .reply(200, { collections: [{ id: 'c', slug: 'kitchen' }] })
    expect(await catalogOf('v1').getCategory({ slug: 'gone' })).toBeNull()
  })

  it.each(['v1', 'v3'])("does not take a gateway's 404 for a missing %s category", async (pin) => {
    const { catalog, sandbox } = await openStore({ catalog: pin }, { version: pin })
    const fault = { path: /collections|categories/, status: 404, page: 'html' }
    sandbox.faults.add(fault)
    expect(await catalog.getCategory({ slug: 'kitchen' })).toMatchObject({ name: 'Kitchen' })
    sandbox.faults.add({ ...fault, times: Infinity })
    await expect(catalog.getCategory({ slug: 'kitchen' })).rejects.toMatchObject({ status: 404 })
  })

  it('joins pages of categories, drops hidden ones, and fails on a stuck cursor', async () => {
    const path = '/categories/v1/categories/query'
    const page = (categories, next) => ({ categories, pagingMetadata: { cursors: { next } } })
    api().post(V3_LIST).twice().reply(200, {})
    api()
      .post(path)
      .reply(200, page([{ id: 'a' }, { id: 'hidden', visible: false }], 'next'))
      .post(path, ({ query }) => !query.filter && query.cursorPaging.cursor === 'next')
      .reply(200, page([{ id: 'b', parentCategory: { id: 'a' } }]))
    expect(await catalogOf('v3').listCategories()).toMatchObject([
      { id: 'a' },
      { id: 'b', parentId: 'a' },
    ])
    api().post(path).twice().reply(200, page([], 'same'))
    await expect(catalogOf('v3').listCategories()).rejects.toThrow('stopped short')
  })

  it('reads the variants that a V1 product came without', async () => {
    const variant = (id, price, visible) => ({
      id,
      choices: { Size: id },
      variant: { visible, priceData: { price, currency: 'USD' } },
      stock: { inStock: true },
    })
    const product = { id: 'p', manageVariants: true, productOptions: [{ name: 'Size' }] }
    const path = '/stores-reader/v1/products/p'
    api()
      .get(path)
      .reply(200, { product })
      .post(`${path}/variants/query`, { paging: { limit: 100, offset: 0 } })
      .reply(200, { variants: [variant('S', 1, false), variant('M', 9)], totalResults: 3 })
      .post(`${path}/variants/query`, { paging: { limit: 100, offset: 2 } })
      .reply(200, { variants: [variant('L', 10)], totalResults: 3 })
    expect(await catalogOf('v1').getProduct({ id: 'p' })).toMatchObject({
      price: usd('9'),
      priceVaries: true,
      variants: [{ id: 'M' }, { id: 'L' }],
    })
  })

  it('shows a V1 product as sold out when preorders may not be read', async () => {
    api()
      .post(V1_LIST)
      .reply(200, { products: [{ id: 'p', stock: { inventoryStatus: 'OUT_OF_STOCK' } }] })
      .post('/stores-reader/v1/variants/query')
      .reply(403, {})
    expect((await catalogOf('v1').listProducts()).items).toMatchObject([{ available: false }])
  })

  it("applies V3's automatic discounts, and keys modifiers and text as the cart does", async () => {
    const price = { actualPrice: { amount: '20.00' }, priceAfterDiscount: { amount: '18.10' } }
    const choices = [{ name: 'Gift box', key: 'box', addedPrice: '0.20' }]
    const freeTextSettings = { title: 'Your note', key: 'note', minCharCount: 2 }
    api()
      .get('/stores/v3/products/slug/a%2Fb')
      .query(true)
      .reply(200, {
        product: {
          id: 'p',
          currency: 'USD',
          media: { main: { image: { url: 'a_b~mv2.jpg' }, altText: 'A mug' } },
          modifiers: [
            { name: 'Wrapping', key: 'wrap', mandatory: false, choicesSettings: { choices } },
            {
              name: 'Note',
              mandatory: false,
              freeTextSettings: { ...freeTextSettings, defaultAddedPrice: '1' },
            },
          ],
          variantsInfo: { variants: [{ id: 'v', price, inventoryStatus: { inStock: true } }] },
        },
      })
    const product = await catalogOf('v3').getProduct({ slug: 'a/b' })
    expect(product).toMatchObject({
      price: usd('18.1'),
      compareAtPrice: usd('20'),
      image: { url: 'https://static.wixstatic.com/media/a_b~mv2.jpg', altText: 'A mug' },
    })

    const select = (text) =>
      selectVariant(product, { Wrapping: 'Gift box' }, { customText: { 'Your note': text } })
    expect(selectVariant(product).cartItem.modifiers).toBeUndefined()
    expect(select('x')).toMatchObject({ invalid: ['Your note'], cartItem: undefined })
    expect(select('Hi')).toMatchObject({
      price: usd('19.3'),
      compareAtPrice: usd('21.2'),
      cartItem: {
        variantId: 'v',
        modifiers: { wrap: 'box' },
        customText: { note: 'Hi' },
        preview: { options: { Wrapping: 'Gift box', 'Your note': 'Hi' }, unitPrice: usd('19.3') },
      },
    })
  })
})
