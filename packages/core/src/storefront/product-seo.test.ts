import { describe, expect, it } from 'vitest'
import { openStore, usd } from '../../test/catalog'
import { productJsonLd, productMeta } from './index'

const url = 'https://shop.example/products/it'
const variant = { choices: {}, price: usd('18'), available: true, preorder: false }
const mug = { id: 'p', name: 'Mug', images: [], options: [], textFields: [], variants: [variant] }

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  it('describes each variant as an offer', async () => {
    const { catalog } = await openStore({ catalog: version })
    const read = async (slug) =>
      JSON.parse(productJsonLd(await catalog.getProduct({ slug }), { url }))
    const bowl = await read('enamel-bowl')
    expect(bowl).toMatchObject({
      '@context': 'https://schema.org',
      '@type': 'Product',
      name: 'Enamel Bowl',
      description: expect.stringMatching(/^Two coats/),
      brand: { '@type': 'Brand', name: 'Handcart Goods' },
    })
    expect(bowl.offers).toContainEqual({
      '@type': 'Offer',
      name: 'Blue',
      sku: expect.stringMatching(/BLUE$/),
      url: `${url}?Color=Blue`,
      price: '15',
      priceCurrency: 'USD',
      availability: 'https://schema.org/InStock',
    })
    expect((await read('cast-iron-skillet')).offers.availability).toMatch(/\/OutOfStock$/)
    expect((await read('ceramic-table-lamp')).offers.availability).toMatch(/\/PreOrder$/)
  })
})

it('cannot be made to end its script element', () => {
  const name = '</script><!--<script>\u2028 & "x"'
  const json = productJsonLd({ ...mug, name, brand: name }, { url: name })
  expect(json).not.toMatch(/[<>&\u2028]/)
  expect(JSON.parse(json)).toMatchObject({ name, url: name, brand: { name } })
})

it("falls back to the product's name, text and picture", () => {
  const image = { url: 'a_b~mv2.png', altText: 'A green mug' }
  const descriptionText = 'Good 🍵 tea. '.repeat(30)
  const meta = productMeta({ ...mug, descriptionText, image }, { url: new URL(url) })
  expect(meta).toEqual({
    title: 'Mug',
    description: expect.stringMatching(/^(Good 🍵 tea\. ){12}Good 🍵 tea\.…$/u),
    alternates: { canonical: url },
    openGraph: {
      title: 'Mug',
      description: meta.description,
      url,
      images: [{ url: expect.stringMatching(/fit\/w_1200,h_1200,.*\.jpg$/), alt: 'A green mug' }],
    },
  })
  expect(productMeta(mug)).toStrictEqual({ title: 'Mug', openGraph: { title: 'Mug', images: [] } })
})

it("prefers the merchant's own tags", () => {
  const tags = [
    { type: 'meta', props: { name: 'robots', content: 'noindex' } },
    { type: 'meta', props: { property: 'og:title', content: 'Shared' } },
  ]
  expect(productMeta({ ...mug, seo: { title: 'Own', description: 'Words', tags } })).toMatchObject({
    title: 'Own',
    description: 'Words',
    robots: 'noindex',
    openGraph: { title: 'Shared', description: 'Words' },
  })
})

it.each([' ', 'javascript:alert(1)'])('shares its own picture in place of %j', (content) => {
  const tags = [{ type: 'meta', props: { property: 'og:image', content } }]
  const image = { url: 'https://shop.example/mug.png' }
  expect(productMeta({ ...mug, image, seo: { tags } }).openGraph.images).toEqual([
    { url: image.url, alt: 'Mug' },
  ])
})

it('offers a product whose variants are all hidden as sold out', () => {
  const hidden = { ...mug, variants: [], price: usd('18') }
  expect(JSON.parse(productJsonLd(hidden)).offers).toMatchObject({
    price: '18',
    availability: 'https://schema.org/OutOfStock',
  })
})

it.each([productJsonLd, productMeta])(
  'refuses a missing product, and a card',
  (describeProduct) => {
    for (const given of [null, { id: 'p', name: 'Mug' }]) {
      expect(() => describeProduct(given)).toThrow('takes a product that catalog.getProduct')
    }
  },
)
