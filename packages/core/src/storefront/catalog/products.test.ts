import { describe, expect, it } from 'vitest'
import { openStore, slugs, usd } from '../../../test/catalog'
import { createCartStore, createCatalog, selectVariant } from '../index'

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  const open = (options, store) => openStore({ catalog: version, ...store }, options)

  it('has what a product page shows', async () => {
    const { catalog } = await open()
    const kitchen = await catalog.getCategory({ slug: 'kitchen' })
    const mug = await catalog.getProduct({ slug: 'stoneware-mug' })
    expect(mug).toMatchObject({
      descriptionText: expect.stringMatching(/^[^<>]+\n[^<>]+$/),
      infoSections: [{ title: 'Care', description: expect.stringMatching(/^<p>/) }],
      categoryIds: expect.arrayContaining([kitchen.id]),
      createdDate: expect.stringMatching(/^\d{4}-.*Z$/),
      videos: [],
      plans: [],
    })
    expect(mug).not.toHaveProperty('raw')
    expect((await catalog.getProduct({ slug: 'gooseneck-kettle' })).videos).toMatchObject([
      {
        url: expect.stringMatching(/^https:.*mp4$/),
        poster: { url: expect.stringMatching(/^https:/) },
      },
    ])
    expect((await catalog.getProduct({ slug: 'porcelain-teapot' })).seo).toMatchObject({
      title: expect.stringMatching(/teapot/i),
      description: expect.any(String),
    })
  })

  it('finds a category by slug or id', async () => {
    const { catalog } = await open()
    const kitchen = (await catalog.listCategories()).find(({ slug }) => slug === 'kitchen')
    expect(await catalog.getCategory({ slug: 'kitchen' })).toEqual(kitchen)
    expect(await catalog.getCategory({ id: kitchen.id })).toEqual(kitchen)
    expect(await catalog.getCategory({ slug: 'attic' })).toBeNull()
    expect(await catalog.getCategory({ id: crypto.randomUUID() })).toBeNull()
    expect(await catalog.getVersion()).toBe(version)
  })

  it("carries Wix's entity when asked", async () => {
    const { catalog } = await open({ raw: true })
    const [card] = (await catalog.listProducts({ search: 'mug' })).items
    const raw = {
      version,
      entity: { id: card.id, productType: expect.stringMatching(/physical/i) },
    }
    expect(card.raw).toMatchObject(raw)
    expect((await catalog.getProduct(card)).raw).toMatchObject(raw)
    expect((await catalog.getCategory({ slug: 'kitchen' })).raw).toMatchObject({
      version,
      entity: { slug: 'kitchen' },
    })
  })

  it('counts stock where the store does', async () => {
    const { catalog } = await open({ stockCounts: true })
    const quantities = async (slug) =>
      (await catalog.getProduct({ slug })).variants.map(({ quantity }) => quantity)
    expect(await quantities('gooseneck-kettle')).toEqual([12, 12])
    // On V3 a second location has the skillet, and does not sell online.
    expect(await quantities('cast-iron-skillet')).toEqual([0])
    expect(await quantities('stoneware-mug')).toEqual([undefined])
  })

  it("gives a preorder the merchant's message", async () => {
    const { catalog } = await open({ stockCounts: true })
    expect((await catalog.getProduct({ slug: 'ceramic-table-lamp' })).variants).toMatchObject([
      { preorder: true, preorderMessage: 'Ships in about three weeks' },
    ])
  })

  it('does not advertise a sale that is sold out', async () => {
    const { catalog, sandbox, stored } = await open()
    const { id, variants } = stored('enamel-bowl')
    const shown = async () => {
      const product = await catalog.getProduct({ id })
      const [card] = (await catalog.listProducts({ search: 'enamel bowl' })).items
      return [card, product, selectVariant(product)].map((it) => [
        it.price,
        it.compareAtPrice,
        it.priceVaries,
      ])
    }
    expect(await shown()).toEqual(Array(3).fill([usd('15'), usd('25'), true]))
    sandbox.catalog.setStock(id, 0, variants.find(({ choices }) => choices.Color === 'Blue').id)
    expect(await shown()).toEqual(Array(3).fill([usd('20'), undefined, false]))
    expect(selectVariant(await catalog.getProduct({ id }), { Color: 'Blue' }).price).toEqual(
      usd('15'),
    )
  })

  it('prices a plan as the cart does, and holds back a product that needs one', async () => {
    const { catalog, client, sandbox, stored } = await open({ v1Plans: true })
    const { id } = stored('house-blend-coffee')
    const coffee = await catalog.getProduct({ id })
    const [plan] = coffee.plans
    expect(plan).toMatchObject({ name: expect.any(String), frequency: expect.any(String) })
    expect(selectVariant(coffee, {}, { planId: 'gone' })).toMatchObject({
      price: usd('14.5'),
      plan: undefined,
    })

    const { cartItem, price, plans } = selectVariant(coffee, {}, { planId: plan.id })
    expect(+price.amount).toBeLessThan(14.5)
    expect(plans[0]).toMatchObject({ selected: true, price })
    const cart = createCartStore(client)
    await cart.add(cartItem)
    expect(+cart.getState().lines[0].unitPrice.amount).toBe(+price.amount)

    sandbox.catalog.requirePlan(id)
    const required = await catalog.getProduct({ id })
    expect(required).not.toHaveProperty('cartItem')
    expect(selectVariant(required)).toMatchObject({ missing: ['Plan'], cartItem: undefined })
    expect(selectVariant(required, {}, { planId: plan.id }).cartItem).toEqual(cartItem)
  })

  it('gives related products, without the product itself', async () => {
    const { catalog, stored } = await open()
    const mug = stored('stoneware-mug')
    const related = await catalog.getRelated(mug.id)
    expect(related).toHaveLength(4)
    expect(slugs(related)).not.toContain(mug.slug)
    for (const { slug } of related)
      expect(stored(slug).collectionIds).toContain(mug.collectionIds[0])
    expect(await catalog.getRelated(mug.id, { limit: 2 })).toEqual(related.slice(0, 2))
    expect(await catalog.getRelated(crypto.randomUUID())).toEqual([])
  })

  it("follows the client's language and currency", async () => {
    const { client } = await open()
    const catalog = createCatalog(client.withOptions({ language: 'fr', currency: 'EUR' }))
    expect(await catalog.getProduct({ slug: 'stoneware-mug' })).toMatchObject({
      name: 'Tasse en grès',
      price: { amount: '16.2', currency: 'EUR' },
    })
    expect((await catalog.getCategory({ slug: 'kitchen' })).name).toBe('Cuisine')
    expect(
      (await catalog.getFacets({ ids: [(await catalog.listProducts()).items[0].id] })).priceRange
        .min,
    ).toEqual({
      amount: '16.2',
      currency: 'EUR',
    })
  })
})

it('shows a V3 product without counts where shoppers may not read them', async () => {
  const store = { catalog: 'v3', shoppersReadInventory: false }
  const { catalog } = await openStore(store, { stockCounts: true })
  const [variant] = (await catalog.getProduct({ slug: 'gooseneck-kettle' })).variants
  expect(variant.available).toBe(true)
  expect(variant).not.toHaveProperty('quantity')
})
