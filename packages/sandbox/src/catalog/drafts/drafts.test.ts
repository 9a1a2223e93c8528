import { describe, expect, it } from 'vitest'
import { openCatalog, READ, V3 } from '../../../test/catalog'
import { createSandbox } from '../../sandbox'
import { STORES_APP_ID } from '../store-types'

const PHOTO = 'https://pictures.example/tee.jpg'
const MEDIA_ID = '22e53e_1f43490f7e1845b0~mv2.jpg'

const tee = {
  handle: 'tee-1',
  name: ' Plain Tee ',
  price: '20',
  stock: 4,
  images: [PHOTO, MEDIA_ID],
  categories: ['Tops', { slug: 'new-in' }],
  options: [
    { name: 'Size', choices: ['S', 'M'] },
    { name: 'Color', choices: [{ name: 'Blue', color: '#0000ff' }] },
  ],
  variants: [{ choices: { size: 'm' }, price: '22.5', compareAtPrice: '30', stock: 1 }],
}
const card = { handle: 'card', name: 'Plain Tee', price: '3', categories: ['tops', 'All Products'] }

describe.each(['v1', 'v3'])('a %s store made of drafts', (catalog) => {
  it('holds them, their categories and nothing else', async () => {
    const { seeded, visitor } = await openCatalog({ catalog, products: [tee, card] })
    expect(seeded.map(({ slug }) => slug)).toEqual(['plain-tee', 'plain-tee-1'])
    const { collections } = (await visitor('/stores-reader/v2/collections/query', {})).body
    expect(collections.map(({ name, numberOfProducts }) => [name, numberOfProducts])).toEqual([
      ['All Products', 2],
      ['Tops', 2],
      ['New in', 1],
    ])
    expect((await createSandbox({ catalog, products: [] })).catalog.products()).toEqual([])
  })

  it('sells each variant at its price, with its stock and the picture’s own URL', async () => {
    const {
      seeded: [{ id, variants }],
      visitor,
    } = await openCatalog({ catalog, products: [tee] })
    const lineItems = variants.map((variant) => ({
      catalogReference: {
        appId: STORES_APP_ID,
        catalogItemId: id,
        options: { variantId: variant.id },
      },
      quantity: 3,
    }))
    const { cart } = (await visitor('/ecom/v1/carts/current/add-to-cart', { lineItems })).body
    expect(
      cart.lineItems.map(({ quantity, price, fullPrice, image }) => [
        quantity,
        Number(price.amount),
        Number(fullPrice.amount),
        image.url,
      ]),
    ).toEqual([
      [3, 20, 20, PHOTO],
      [1, 22.5, 30, PHOTO],
    ])
  })

  it('does not sell a combination that has no price', async () => {
    const products = [{ ...tee, price: undefined }]
    const { seeded, visitor } = await openCatalog({ catalog, products })
    const { variants } = (await visitor(`${READ}/products/${seeded[0].id}`)).body.product
    expect(
      variants.filter(({ variant }) => variant.visible).map(({ choices }) => choices.Size),
    ).toEqual(['M'])
  })
})

it('serves a media id from the library, and any other picture as it was given', async () => {
  const { visitor, product } = await openCatalog({ catalog: 'v3', products: [tee] })
  const original = `https://static.wixstatic.com/media/${MEDIA_ID}`
  const { media } = (await visitor(`${V3}/slug/plain-tee?fields=MEDIA_ITEMS_INFO`)).body.product
  expect(media.itemsInfo.items).toMatchObject([
    { url: PHOTO },
    { id: MEDIA_ID, image: { url: original } },
  ])
  expect((await product('plain-tee')).media.items.map(({ image }) => image.url)).toEqual([
    PHOTO,
    `${original}/v1/fit/w_1200,h_1200,q_90/file.jpg`,
  ])
})

const hundred = Array.from({ length: 100 }, (_, i) => `${i}`)

it.each([
  [{ price: '12,50' }, 'products[1].price must be a number (handle "tee-1")'],
  [{ name: ' ' }, 'products[1].name must not be empty'],
  [{ prize: '1' }, 'products[1] has no field "prize"'],
  [{ handle: 'card' }, 'products[1].handle is that of an earlier product'],
  [{ price: undefined, variants: [] }, 'products[1] needs a price'],
  [{ compareAtPrice: '19' }, 'has a compareAtPrice of 19, below its price of 20'],
  [
    { images: ['javascript:alert(1)'] },
    'products[1].images[0].url must be an http(s) URL or a media id',
  ],
  [{ variants: [{ choices: { Size: 'XL' } }] }, 'names "XL", which is no choice of "Size"'],
  [
    {
      options: [
        { name: 'A', choices: hundred },
        { name: 'B', choices: hundred },
      ],
    },
    'make 10000 variants, and Catalog V3 takes 1000',
  ],
])('names what is wrong with bad draft %#', async (change, message) => {
  const error = await createSandbox({ products: [card, { ...tee, ...change }] }).catch(
    (thrown) => thrown,
  )
  expect(error).toBeInstanceOf(TypeError)
  expect(error.message).toContain(message)
})

it('refuses what is no list of drafts, and a count beside one', async () => {
  await expect(createSandbox({ products: 'a.csv' })).rejects.toThrow('products must be an array')
  await expect(createSandbox({ products: [null] })).rejects.toThrow('products[0] must not be empty')
  await expect(createSandbox({ products: [], productCount: 1 })).rejects.toThrow('not both')
})

describe('an exported draft', () => {
  const vase = {
    handle: 'vase',
    name: 'Vase',
    price: '1500',
    currency: 'JPY',
    seo: { title: 'A fine vase' },
    notCopied: ['videos'],
    categories: [
      { name: 'Small', parent: { name: 'Drafts', visible: false } },
      { name: 'Small', parent: 'Glass' },
    ],
    modifiers: [{ name: 'Wrap', choices: [{ name: 'Silk', surcharge: '200' }] }],
  }

  it('brings its currency, SEO title, surcharges and nested categories', async () => {
    const { merchant } = await openCatalog({ catalog: 'v3', products: [vase] })
    const { product } = (await merchant('/stores/v3/products/slug/vase?fields=CURRENCY')).body
    expect(product).toMatchObject({
      currency: 'JPY',
      seoData: { tags: [{ type: 'title', children: 'A fine vase' }] },
      modifiers: [{ choicesSettings: { choices: [{ addedPrice: '200' }] } }],
    })
    const { categories } = (
      await merchant('/categories/v1/categories/query', {
        treeReference: { appNamespace: '@wix/stores' },
        returnNonVisibleCategories: true,
      })
    ).body
    const parentOf = ({ parentCategory }) => categories.find(({ id }) => id === parentCategory.id)
    expect(
      categories.slice(1).map((each) => [each.name, each.visible, parentOf(each)?.name]),
    ).toEqual([
      ['Drafts', false, undefined],
      ['Small', false, 'Drafts'],
      ['Glass', true, undefined],
      ['Small', true, 'Glass'],
    ])
  })

  it('keeps a slug that only a write is refused', async () => {
    const { catalog } = await createSandbox({ products: [{ ...vase, slug: 'vase_1.5' }] })
    expect(catalog.products()[0].slug).toBe('vase_1.5')
  })

  it('is refused by a store in another currency', async () => {
    await expect(createSandbox({ currency: 'USD', products: [vase] })).rejects.toThrow(
      "products[0].currency is JPY, and the store's is USD",
    )
  })
})
