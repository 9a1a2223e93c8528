import { describe, expect, it } from 'vitest'
import { openStore } from '../../../test/catalog'
import { productFeed, selectVariant } from '../index'

const url = ({ slug }) => `https://shop.example/p/${slug}?from=feed`
const textOf = (feed) => new Response(feed).text()

/** Each item's elements by name. Their text is still escaped. */
function itemsIn(xml) {
  return [...xml.matchAll(/<item>(.*?)<\/item>/gs)].map(([, item]) =>
    Object.fromEntries([...item.matchAll(/<g:(\w+)>(.*?)<\/g:\1>/gs)].map(([, ...pair]) => pair)),
  )
}

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  it('has an item for each variant, which says what its page says', async () => {
    const { catalog } = await openStore({ catalog: version })
    const xml = await textOf(productFeed(catalog, { url }))
    expect(xml).toMatch(
      /^<\?xml .*<channel><title>shop.example<\/title><link>https:\/\/shop.example<\/link>.*<\/rss>\n$/s,
    )
    const items = itemsIn(xml)
    const shirt = await catalog.getProduct({ slug: 'linen-shirt' })
    const ofShirt = items.filter((item) => item.item_group_id === shirt.id)
    expect(ofShirt).toHaveLength(shirt.variants.length)
    for (const item of ofShirt) {
      const link = new URL(item.link.replaceAll('&amp;', '&'))
      const { variant, available, price, image } = selectVariant(shirt, link.searchParams)
      const { Size, Color } = variant.choices
      expect(item).toMatchObject({
        id: expect.stringMatching(/^[a-z\d]{50}$/),
        title: `Linen Shirt - ${Size} / ${Color}`,
        description: shirt.descriptionText,
        image_link: image.url,
        availability: available ? 'in_stock' : 'out_of_stock',
        price: `${price.amount}.00 USD`,
        brand: 'Handcart Goods',
        product_type: 'Wear',
        size: Size,
        color: Color,
      })
    }
    const titled = (title) => items.find((item) => item.title.startsWith(title))
    expect(titled('Merino Throw')).toMatchObject({ price: '95.00 USD', sale_price: '76.00 USD' })
    expect(titled('Cast Iron Skillet').availability).toBe('out_of_stock')
    expect(titled('Ceramic Table Lamp').availability).toBe('preorder')
    expect(titled('Stoneware Mug')).not.toHaveProperty('item_group_id')
  })

  it('reads 300 products in at most 15 requests, and only as fast as it is read', async () => {
    const products = Array.from({ length: 300 }, (_, index) => ({
      handle: `p${index}`,
      name: `P${index}`,
      price: '10',
      preorder: { enabled: index % 2 === 0 },
      options: [{ name: 'Size', choices: ['S', 'M', 'L', 'XL'] }],
      variants: [
        { choices: { Size: 'S' }, stock: 0 },
        { choices: { Size: 'XL' }, visible: false },
      ],
    }))
    const { catalog, sandbox } = await openStore({ catalog: version, products })
    const items = itemsIn(await textOf(productFeed(catalog, { url })))
    expect([items.length, new Set(items.map(({ id }) => id)).size]).toEqual([900, 900])
    expect(items.filter(({ availability }) => availability === 'preorder')).toHaveLength(150)
    expect(sandbox.requests.length).toBeLessThanOrEqual(15)

    sandbox.clearRequests()
    const path = /platformized|search/
    const reader = productFeed(catalog, { url }).getReader()
    for (let count = 0; count < 200; count++) await reader.read()
    expect(sandbox.requests.filter((request) => path.test(request.path))).toHaveLength(1)

    sandbox.faults.add({ path, status: 500 })
    const readOn = async () => (await reader.read()).done || readOn()
    await expect(readOn()).rejects.toMatchObject({ status: 500 })
  })
})

it("keeps text as text, within Google's limits", async () => {
  const name = 'A & <b>]]>\u0008 🍵'
  const products = [
    { handle: 'a', name, price: '1500', description: '🍵'.repeat(6000), barcode: '4006381 333931' },
    { handle: 'b', name: 'B', price: '1', barcode: '4006381333932' },
  ]
  const { catalog } = await openStore({ catalog: 'v3', currency: 'JPY', products })
  const [a, b] = itemsIn(await textOf(productFeed(catalog, { url })))
  expect(a).toMatchObject({
    title: 'A &amp; &lt;b&gt;]]&gt; 🍵',
    price: '1500 JPY',
    gtin: '4006381333931',
  })
  expect(a.description).toBe('🍵'.repeat(5000))
  expect([a.identifier_exists, b.identifier_exists, b.gtin, b.description]).toEqual([
    undefined,
    'no',
    undefined,
    'B',
  ])
})

it("takes the shop's own attributes, and leaves out what it says or what needs a plan", async () => {
  const { catalog, sandbox, stored } = await openStore({ catalog: 'v3' })
  sandbox.catalog.requirePlan(stored('house-blend-coffee').id)
  const attributes = ({ slug }, { sku }) =>
    /mug|coffee/.test(slug) ? { id: sku, brand: undefined, shipping: { country: 'US' } } : null
  const items = itemsIn(await textOf(productFeed(catalog, { url, attributes })))
  expect(items).toMatchObject([
    {
      id: expect.stringMatching(/^HC-/),
      shipping: '<g:country>US</g:country>',
      identifier_exists: 'no',
    },
  ])
})

it('names what is wrong with its options', async () => {
  const { catalog } = await openStore({ catalog: 'v3' })
  const failure = async (options) => textOf(productFeed(catalog, options))
  await expect(failure({})).rejects.toThrow('url must be a function')
  await expect(failure({ url, link: '' })).rejects.toThrow('Unknown option "link"')
  await expect(failure({ url: () => '/mug' })).rejects.toThrow('absolute http(s) URL, not "/mug"')
  await expect(failure({ url, attributes: () => ({ 'a><b': 1 }) })).rejects.toThrow('"a><b"')
  expect(() => productFeed({}, { url })).toThrow('from createCatalog')
})
