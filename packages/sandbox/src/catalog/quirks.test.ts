import { describe, expect, it } from 'vitest'
import {
  openBackOffice,
  optionOf,
  outcomesOf,
  productOf,
  STORES,
  treeReference,
  variantOf,
} from '../../test/back-office'
import { errorOf, READ, WRITE } from '../../test/catalog'
import { API } from '../../test/shopper'
import { createSandbox } from '../index'
import { STORES_APP_ID } from './store-types'
import { rewriteHtml } from './v3/rewrite-html'

const CATEGORIES = '/categories/v1'
const openLive = (options = {}) => openBackOffice({ quirks: true, ...options })
const galleryOf = (...items) => ({ media: { itemsInfo: { items } } })
const sizes = (more = {}) => [variantOf('10', more, { Size: 'S' })]

describe('reads that lag', () => {
  const names = async ({ visitor }, filter = {}) =>
    (await visitor(`${STORES}/products/search`, { search: { filter } })).body.products.map(
      ({ name }) => name,
    )

  it('shows each write a second after it was made', async () => {
    const shop = await openLive({ productCount: 1 })
    const { sandbox, create, send, get } = shop
    const { id } = (await create(productOf('Jug'))).body.product
    expect(await get('jug')).toBeUndefined()
    sandbox.clock.advance(400)
    await send('PATCH', `${STORES}/products/${id}`, { product: { revision: '1', name: 'Ewer' } })
    sandbox.clock.advance(400)
    await send('DELETE', `${STORES}/products/${id}`)

    const seen = []
    for (const ms of [199, 1, 400, 400]) {
      sandbox.clock.advance(ms)
      seen.push((await names(shop)).slice(1))
    }
    expect(seen).toEqual([[], ['Jug'], ['Ewer'], []])
  })

  it('gives a stale revision, unless only lists lag', async () => {
    const shop = await openLive()
    await shop.update('stoneware-mug', { name: 'Beaker' })
    expect(errorOf(await shop.update('stoneware-mug', { name: 'Cup' }))).toEqual([
      409,
      'INVALID_REVISION',
    ])
    shop.sandbox.configure({ getsLag: false })
    expect((await shop.get('stoneware-mug')).name).toBe('Beaker')
    expect(await names(shop, { name: 'Beaker' })).toEqual([])
  })

  it('shows what a control does at once, while another write lags', async () => {
    const shop = await openLive()
    const soldOut = { 'inventory.availabilityStatus': 'OUT_OF_STOCK' }
    await shop.update('stoneware-mug', { name: 'Beaker' })
    expect(await names(shop, soldOut)).not.toContain('Canvas Tote')
    shop.sandbox.catalog.setStock(shop.idOf('canvas-tote'), 0)
    expect(await names(shop, soldOut)).toContain('Canvas Tote')
    expect((await shop.get('stoneware-mug')).name).toBe('Stoneware Mug')
    expect(shop.sandbox.catalog.products()[0].name).toBe('Beaker')
  })

  it('holds back a new category and its members', async () => {
    const { sandbox, merchant, idOf } = await openLive()
    const post = async (path, body) =>
      (await merchant(`${CATEGORIES}/${path}`, { treeReference, ...body })).body
    const counters = async () =>
      (await post('categories/query', { query: { filter: { name: 'Gifts' } } })).categories.map(
        ({ itemCounter }) => itemCounter,
      )
    const { id } = (await post('categories', { category: { name: 'Gifts' } })).category
    expect(await counters()).toEqual([])
    sandbox.clock.advance(1000)
    const items = [{ catalogItemId: idOf('stoneware-mug'), appId: STORES_APP_ID }]
    await post(`bulk/categories/${id}/add-items`, { items })
    expect(await counters()).toEqual([0])
    sandbox.clock.advance(1000)
    expect(await counters()).toEqual([1])
  })

  it.each([
    [undefined, 'Beaker'],
    [2000, 'Stoneware Mug'],
  ])('on V1 with readLag %s, reads %s', async (readLag, name) => {
    const { send, query, idOf } = await openLive({ catalog: 'v1', readLag })
    await send('PATCH', `${WRITE}/products/${idOf('stoneware-mug')}`, {
      product: { name: 'Beaker' },
    })
    expect((await query({})).body.products[0].name).toBe(name)
  })
})

describe.each([true, false])('with quirks %s', (quirks) => {
  const open = () => openBackOffice({ quirks, readLag: 0 })

  it('stocks a product without options in a bulk create only without them', async () => {
    const { merchant, itemsOf } = await open()
    const inventoryItem = { quantity: 4 }
    const products = [
      productOf('Jug', {}, [variantOf('10', { inventoryItem })]),
      productOf('Tee', { options: [optionOf('Size', 'S')] }, sizes({ inventoryItem })),
    ]
    const { body } = await merchant(`${STORES}/bulk/products-with-inventory/create`, { products })
    expect(body.inventoryResults.bulkActionMetadata.totalFailures).toBe(0)
    expect([(await itemsOf('jug')).length, (await itemsOf('tee')).length]).toEqual([
      quirks ? 0 : 1,
      1,
    ])
  })

  it('clears links with the gallery and keeps linked pictures only with them', async () => {
    const { update, get } = await open()
    const links = async () =>
      (await get('enamel-bowl')).options[0].choicesSettings.choices.flatMap((c) => c.linkedMedia)
    expect((await update('linen-shirt', galleryOf())).status).toBe(quirks ? 404 : 200)
    const [before, { options, variantsInfo }] = [await links(), await get('enamel-bowl')]
    expect(before).not.toEqual([])
    await update('enamel-bowl', ({ media }) => ({ media }))
    expect(await links()).toEqual(quirks ? [] : before)
    await update('enamel-bowl', { options, variantsInfo })
    expect(await links()).toEqual(before)
  })

  it('rewrites descriptions only with them', async () => {
    const { create, get } = await open()
    const plainDescription = '<p><strong>Big</strong></p>'
    const infoSections = [{ uniqueName: 'size', title: 'Size', plainDescription }]
    await create(productOf('Jug', { plainDescription, infoSections }))
    const stored = quirks ? '<p><span style="font-weight: 700">Big</span></p>' : plainDescription
    expect((await get('jug')).plainDescription).toBe(stored)
  })

  it('publishes a hidden product whose variants are updated only with them', async () => {
    const { update } = await open()
    await update('linen-shirt', { visible: false })
    const { body } = await update('linen-shirt', ({ options, variantsInfo }) => ({
      options,
      variantsInfo,
    }))
    expect(body.product.visible).toBe(quirks)
  })

  it('leaves the only variant hidden when it is sent back so only with them', async () => {
    const { update, visitor } = await open()
    await update('stoneware-mug', { visible: false })
    await update('stoneware-mug', ({ variantsInfo }) => ({ visible: true, variantsInfo }))
    const { product } = (
      await visitor(`${STORES}/products/slug/stoneware-mug?fields=MIN_PRICE_VARIANT`)
    ).body
    expect(product.inventory.availabilityStatus).toBe('IN_STOCK')
    expect(product.variantsInfo.variants[0].visible).toBe(!quirks)
    expect('minPriceVariant' in product.variantSummary).toBe(!quirks)
  })

  it('refuses the 101st choice of a shared option only with them', async () => {
    const { create } = await open()
    const withChoices = (...names) =>
      productOf('Rug', { options: [optionOf('Width', ...names)] }, [
        variantOf('10', {}, { Width: names[0] }),
      ])
    await create(withChoices(...Array.from({ length: 100 }, (_, i) => `${i} cm`)))
    const answer = await create(withChoices('Huge'))
    if (quirks) expect(errorOf(answer)).toEqual([428, 'CHOICES_LIMIT_EXCEEDED'])
    else expect(answer.status).toBe(200)
  })

  it('refuses a slug with punctuation, and a 51st picture', async () => {
    const { create } = await open()
    for (const mark of '_.,()&+%') {
      expect((await create(productOf('Jug', { slug: `a${mark}b` }))).status).toBe(400)
    }
    const pictures = Array.from({ length: 51 }, (_, i) => ({ id: `picture-${i}` }))
    expect((await create(productOf('Jug', galleryOf(...pictures)))).status).toBe(400)
    expect((await create(productOf('Jug', galleryOf(...pictures.slice(1))))).status).toBe(200)
  })
})

it('rewrites HTML into a form that stays as it is', () => {
  const stored = rewriteHtml(
    '<p><span class="x">A <strong>b</strong></span> <a href="/c">c</a></p>\n<ul>\n<li>d<ul><li><p>e</p></li></ul></li></ul>',
  )
  expect(stored).toBe(
    '<p>A <span style="font-weight: 700">b</span> <a href="/c" target="_self">c</a></p><ul><li><p>d</p><ul><li><p>e</p></li></ul></li></ul>',
  )
  expect(rewriteHtml(stored)).toBe(stored)
})

it('blocks the merchant with a page after too many quick writes', async () => {
  const { sandbox, create, visitor, get } = await openLive({ writeLimit: 2 })
  await create(productOf('Jug'))
  await create(productOf('Ewer'))
  const headers = { authorization: sandbox.apiKey, 'wix-site-id': sandbox.siteId }
  const remove = () => sandbox.fetch(`${API}${STORES}/products/x`, { method: 'DELETE', headers })
  const page = await remove()
  expect([page.status, page.headers.get('content-type')]).toEqual([429, 'text/html'])
  expect((await visitor(`${STORES}/products/query`, {})).status).toBe(200)
  sandbox.clock.advance(300_000)
  expect((await remove()).status).toBe(429)
  sandbox.clock.advance(30_000)
  expect((await get('jug')).name).toBe('Jug')
})

describe('pictures', () => {
  const [good, bad] = ['https://cdn.example/jug.jpg', 'https://cdn.invalid/jug.jpg']

  it('become new files, and one that cannot be fetched goes without an error', async () => {
    const { sandbox, create, update, get } = await openLive()
    const gallery = async () => {
      sandbox.clock.advance(1000)
      return (await get('jug')).media.itemsInfo.items
    }
    const { body } = await create(
      productOf('Jug', galleryOf({ url: bad }, { url: good, altText: 'A jug' })),
    )
    expect(body.product.media.main).toEqual({ url: bad, mediaType: 'IMAGE' })
    const [first, ...others] = await gallery()
    expect([first.altText, first.url, others]).toEqual(['A jug', undefined, []])
    expect((await sandbox.fetch(first.image.url)).headers.get('location')).toBe(good)

    await update('jug', galleryOf({ url: first.image.url }))
    const [copy] = await gallery()
    expect(copy.id).not.toBe(first.id)
    await update('jug', galleryOf({ id: copy.id }))
    expect((await gallery())[0].id).toBe(copy.id)
  })

  it('fail in the media library and on V1 too, by a pattern of the caller', async () => {
    const { sandbox, merchant, idOf } = await openLive({
      catalog: 'v1',
      unreachablePictures: /jug/g,
    })
    const { file } = (await merchant('/site-media/v1/files/import', { url: good })).body
    sandbox.clock.advance(1000)
    const read = await merchant(`/site-media/v1/files/get-file-by-id?fileId=${file.id}`)
    expect(read.body.file.operationStatus).toBe('FAILED')
    const path = `/products/${idOf('stoneware-mug')}`
    const before = (await merchant(READ + path)).body.product.media
    const media = [{ url: good }, { mediaId: file.id }]
    expect((await merchant(`${WRITE}${path}/media`, { media })).status).toBe(200)
    expect((await merchant(READ + path)).body.product.media).toEqual(before)
  })

  it('can be uploaded, once for each URL', async () => {
    const { sandbox, merchant } = await openLive()
    const { uploadUrl } = (
      await merchant('/site-media/v1/files/generate-upload-url', { mimeType: 'image/png' })
    ).body
    const body = new Uint8Array([0x89, 0x50, 0xff, 0])
    const put = () => sandbox.fetch(`${uploadUrl}?filename=jug.png`, { method: 'PUT', body })
    const { file } = await (await put()).json()
    expect(file).toMatchObject({ displayName: 'jug.png', operationStatus: 'PENDING' })
    expect(new Uint8Array(await (await sandbox.fetch(file.url)).arrayBuffer())).toEqual(body)
    expect((await put()).status).toBe(403)
  })
})

describe('the second location', () => {
  it('holds stock that makes nothing available', async () => {
    const { visitor, merchant, itemsOf, get } = await openBackOffice()
    const main = (await visitor(`${STORES}/locations/default`)).body.storesLocation
    const { storesLocations } = (await merchant(`${STORES}/locations/query`, {})).body
    const second = storesLocations.find(({ defaultLocation }) => !defaultLocation)
    const [there, here] = await itemsOf('cast-iron-skillet')
    expect([there.locationId, there.quantity, here.locationId]).toEqual([second.id, 8, main.id])

    const { variantId, productId } = there
    const bulk = async (verb, body) =>
      outcomesOf((await merchant(`${STORES}/bulk/inventory-items/${verb}`, body)).body)
    await bulk('increment-by-variant-and-location', {
      incrementData: [{ variantId, locationId: second.id, incrementBy: 2 }],
    })
    expect(await itemsOf('cast-iron-skillet')).toMatchObject([
      { quantity: 10, revision: '2' },
      here,
    ])
    expect((await get('cast-iron-skillet')).inventory.availabilityStatus).toBe('OUT_OF_STOCK')

    const inventoryItems = [{ productId, variantId, locationId: second.id, quantity: 1 }]
    expect(await bulk('create', { inventoryItems })).toEqual(['ITEM_ALREADY_EXISTS'])
    await bulk('delete', { inventoryItemIds: [there.id] })
    expect(await itemsOf('cast-iron-skillet')).toEqual([here])
    expect(await bulk('create', { inventoryItems })).toEqual([true])
  })
})

it('refuses a filter beside an inventory cursor', async () => {
  const { merchant } = await openBackOffice()
  const query = (query) => merchant(`${STORES}/inventory-items/query`, { query })
  const cursor = (await query({ cursorPaging: { limit: 1 } })).body.pagingMetadata.cursors.next
  const answer = await query({ filter: { trackQuantity: true }, cursorPaging: { cursor } })
  expect(errorOf(answer)).toEqual([400, 'INVALID_CURSOR'])
})

it.each([true, false])('keeps what nobody has seen Wix keep: %s', async (keeps) => {
  const { update } = await openBackOffice({
    keepsDisabledSeoTags: keeps,
    keepsDisplayNames: keeps,
    emptyLabelClears: !keeps,
  })
  const { product } = (
    await update('watering-can', {
      brand: {},
      seoData: { tags: [{ type: 'meta', disabled: true }] },
      ...galleryOf({ id: 'can', displayName: 'Can' }),
    })
  ).body
  const kept = [product.brand, product.seoData.tags[0], product.media.main.displayName]
  expect(kept.map(Boolean)).toEqual([keeps, keeps, keeps])
})

it('refuses a quirk of the wrong kind by name', async () => {
  await expect(createSandbox({ readLag: -1 })).rejects.toThrow('readLag must be a whole number')
})
