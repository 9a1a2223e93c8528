import { describe, expect, it } from 'vitest'
import { openStore, slugs } from '../../test/catalog'
import { apiKeyStrategy, createClient } from '../index'
import { categoriesAdmin } from '../merchant/index'
import { STORES_APP_ID } from '../stores/app-id'
import {
  breadcrumbs,
  breadcrumbsJsonLd,
  categoryTree,
  parseListOptions,
  productJsonLd,
  selectVariant,
} from './index'

const names = (list) => list.map(({ name }) => name)

function formOf(query) {
  const form = new FormData()
  for (const [name, value] of new URLSearchParams(query)) form.append(name, value)
  form.append('photo', new Blob(['x']))
  return form
}

describe.each(['v1', 'v3'])('on Catalog %s', async (version) => {
  const { catalog } = await openStore({ catalog: version }, { v1Plans: true })
  const read = (slug) => catalog.getProduct({ slug })

  it('leaves "All Products" out of the menu and of the way to a product', async () => {
    const categories = await catalog.listCategories()
    expect(names(categoryTree(categories)).join()).toBe('Kitchen,Living,Wear,Desk,Garden,Sale')
    expect(breadcrumbs(await read('stoneware-mug'), categories)).toMatchObject([
      { kind: 'category', slug: 'kitchen' },
      { kind: 'product', name: 'Stoneware Mug' },
    ])
  })

  it.each([(query) => new URLSearchParams(query), formOf])(
    'lists by a URL or a form',
    async (toFields) => {
      const fields = toFields(
        'choices.Color=Blue&choices[Color][]=Sage&INSTOCK=0&inStock=on&sort=price-desc&ids=&maxPrice=&utm_source=mail',
      )
      const options = { choices: { Color: ['Blue', 'Sage'] }, inStock: true, sort: 'price-desc' }
      const expected = await catalog.listProducts(options)
      expect(slugs(expected.items)).toEqual(expect.arrayContaining(['linen-shirt', 'enamel-bowl']))
      expect(expected.items.length).toBeLessThan(10)
      expect(await catalog.listProducts(fields)).toEqual(expected)
      expect(await catalog.getFacets(fields)).toEqual(await catalog.getFacets(options))
      await expect(catalog.listProducts(toFields('page=abc'))).rejects.toThrow('page')
    },
  )

  it('selects by a URL or a form, and gives the query string back', async () => {
    const shirt = await read('linen-shirt')
    const selection = selectVariant(shirt, { Size: 'M', Color: 'Sage' })
    expect(selection.query).toBe('Size=M&Color=Sage')
    expect(selectVariant(shirt, new URLSearchParams('size=m+&color=sage&x=1'))).toEqual(selection)
    expect(selectVariant(shirt, formOf(selection.query))).toEqual(selection)

    const coffee = await read('house-blend-coffee')
    const onPlan = selectVariant(coffee, {}, { planId: coffee.plans[0].id })
    expect(selectVariant(coffee, new URLSearchParams(onPlan.query)).plan.id).toBe(
      coffee.plans[0].id,
    )

    const board = await read('engraved-serving-board')
    const { name } = board.textFields[0]
    const typed = selectVariant(board, formOf({ [name]: 'For Ada' }))
    expect(typed.cartItem.preview.options[name]).toBe('For Ada')
    expect(typed.query).not.toContain('Ada')
  })

  it('gives each offer a URL that selects its variant', async () => {
    const shirt = await read('linen-shirt')
    const { offers } = JSON.parse(
      productJsonLd(shirt, { url: 'https://shop.example/p?lang=fr#buy' }),
    )
    expect(offers[0].url).toMatch(/^https:\/\/shop.example\/p\?lang=fr&Size=\w+&Color=\w+#buy$/)
    const selected = offers.map(
      ({ url }) => selectVariant(shirt, new URL(url).searchParams).variant,
    )
    expect(selected).toEqual(shirt.variants)
  })
})

it("nests V3's categories in the merchant's order", async () => {
  const { catalog, sandbox, stored } = await openStore({ catalog: 'v3', quirks: false })
  const auth = apiKeyStrategy({ apiKey: sandbox.apiKey, siteId: sandbox.siteId })
  const admin = createClient({ auth, fetch: sandbox.fetch }).use(categoriesAdmin)
  const idOf = async (slug) => (await catalog.getCategory({ slug })).id
  const parentCategory = { id: await idOf('kitchen') }
  const cups = await admin.createCategory({ name: 'Cups', parentCategory })
  const pans = await admin.createCategory({ name: 'Pans', parentCategory })
  await admin.moveCategory(pans.id, undefined, {
    parentCategoryId: parentCategory.id,
    position: 'FIRST',
  })
  await admin.moveCategory(await idOf('sale'), undefined, { position: 'FIRST' })
  const item = { appId: STORES_APP_ID, catalogItemId: stored('stoneware-mug').id }
  await admin.bulkAddItemsToCategory(cups.id, [item])

  const categories = await catalog.listCategories()
  const [first, kitchen] = categoryTree(categories)
  expect([first.name, names(kitchen.children)]).toEqual(['Sale', ['Pans', 'Cups']])
  expect(names(breadcrumbs(kitchen.children[1], categories))).toEqual(['Kitchen', 'Cups'])
  const mug = await catalog.getProduct({ slug: 'stoneware-mug' })
  expect(names(breadcrumbs(mug, categories))).toEqual(['Kitchen', 'Stoneware Mug'])
  const withoutMain = { ...mug, mainCategoryId: await idOf('all-products') }
  expect(names(breadcrumbs(withoutMain, categories))).toEqual(['Kitchen', 'Cups', 'Stoneware Mug'])
})

it('shows a category whose parent is missing at the top', () => {
  const orphan = { id: 'b', slug: 'b', name: 'B', parentId: 'hidden' }
  expect(categoryTree([orphan])).toEqual([{ ...orphan, children: [] }])
  expect(names(breadcrumbs(orphan, [orphan]))).toEqual(['B'])
})

it("reads a router's object", () => {
  const params = { brands: ['A', 'B'], 'choices.Size': 'M', page: '2', search: undefined, ref: 'x' }
  expect(parseListOptions(params)).toEqual({
    brands: ['A', 'B'],
    choices: { Size: ['M'] },
    page: '2',
  })
})

it('writes breadcrumbs as JSON-LD that cannot end its script', () => {
  const json = breadcrumbsJsonLd([
    { name: 'Home', url: new URL('https://shop.example') },
    { name: '</script>', url: 'https://shop.example/a' },
  ])
  expect(json).not.toContain('<')
  expect(JSON.parse(json)).toEqual({
    '@context': 'https://schema.org',
    '@type': 'BreadcrumbList',
    itemListElement: [
      { '@type': 'ListItem', position: 1, name: 'Home', item: 'https://shop.example/' },
      { '@type': 'ListItem', position: 2, name: '</script>', item: 'https://shop.example/a' },
    ],
  })
})

it('names what is wrong with an argument', () => {
  const product = { id: 'p', options: [], textFields: [] }
  expect(() => categoryTree(Promise.resolve([]))).toThrow('listCategories has resolved to')
  expect(() => breadcrumbs({ id: 'p', price: {} }, [])).toThrow('from catalog.getProduct')
  expect(() => breadcrumbsJsonLd([{ name: 'A' }])).toThrow('{ name, url }')
  expect(() => selectVariant(product, '?Size=M')).toThrow('URLSearchParams')
  expect(() => selectVariant(product, {}, { plan: 'a' })).toThrow('Unknown option "plan"')
})
