import { describe, expect, it, vi } from 'vitest'
import { openCart, outcomes, RETURN, usd } from '../../../test/cart'
import { failureOf } from '../../../test/shop'
import { createCatalog, selectVariant } from '../index'

describe.each([
  ['line', 2],
  ['error', 0],
])('where Wix refuses adds by %s', (refusedAdds, arrived) => {
  async function withStock(quantity) {
    const shop = await openCart({ refusedAdds })
    shop.sandbox.catalog.setStock(shop.tote.productId, quantity)
    return shop
  }

  it('says how many of an add arrived, and leaves a cart that can be bought', async () => {
    const { cart, mug, tote, onServer } = await withStock(2)
    await cart.add(mug)
    const error = await failureOf(
      cart.add({ ...tote, quantity: 5, preview: { name: 'Canvas Tote' } }),
    )
    expect(error.code).toBe('INSUFFICIENT_INVENTORY')
    expect(error.details.stock).toMatchObject({
      key: expect.stringContaining(tote.productId),
      name: 'Canvas Tote',
      requested: 5,
      available: 2,
      arrived,
      preorder: false,
    })
    expect([cart.getState().count, onServer()]).toEqual([1 + arrived, arrived ? [1, 2] : [1]])
    await expect(cart.checkout(RETURN)).resolves.toHaveProperty('url')
  })

  it('counts what the line held before', async () => {
    const { cart, tote } = await withStock(5)
    await cart.add({ ...tote, quantity: 3 })
    const { details } = await failureOf(cart.add({ ...tote, quantity: 4 }))
    expect(details.stock).toMatchObject({ requested: 7, available: 5, arrived })
  })

  it('rejects an add of something sold out, and shows no line for it', async () => {
    const { cart, tote, onServer } = await withStock(0)
    expect((await failureOf(cart.add(tote))).code).toMatch(/INSUFFICIENT_INVENTORY|ITEM_NOT_ADDED/)
    expect([cart.getState().count, onServer()]).toEqual([0, []])
  })

  it('gives the numbers for a quantity past the stock', async () => {
    const { cart, tote, idOf } = await withStock(3)
    await cart.add(tote)
    const { details } = await failureOf(cart.setQuantity(idOf(0), 9))
    expect(details.stock).toMatchObject({ name: 'Canvas Tote', requested: 9, available: 3 })
    expect(details.stock.arrived).toBe(cart.getState().count - 1)
  })
})

describe('on Catalog V3', () => {
  async function withProduct(slug) {
    const shop = await openCart({ catalog: 'v3' })
    return { ...shop, product: await createCatalog(shop.client).getProduct({ slug }) }
  }

  it('adds a product without options by its id, and says when a variant is needed', async () => {
    const { cart, mug, ids } = await openCart({ catalog: 'v3' })
    await cart.add(mug)
    expect(cart.getState().lines).toMatchObject([{ name: 'Stoneware Mug', slug: 'stoneware-mug' }])
    expect(await failureOf(cart.add({ productId: ids['enamel-bowl'] }))).toMatchObject({
      message: expect.stringContaining('variantId'),
      details: { needsVariant: true },
    })
  })

  it('words the limit of a preorder as one', async () => {
    const { cart, product } = await withProduct('ceramic-table-lamp')
    const item = selectVariant(product).cartItem
    const error = await failureOf(cart.add({ ...item, quantity: 100_000 }))
    expect(error).toMatchObject({
      message: expect.stringContaining('on preorder'),
      details: { stock: { preorder: true } },
    })
    await cart.clear()
    await cart.add(item)
    expect(cart.getState().lines).toMatchObject([{ preorder: true }])
  })

  it('gives a line its former price only when it is on sale', async () => {
    const { cart, mug, product } = await withProduct('enamel-bowl')
    const onSale = selectVariant(product, { Color: 'Blue' }).cartItem
    await cart.add([onSale, mug])
    const [first, second] = cart.getState().lines
    expect(Number(first.compareAtPrice.amount)).toBeGreaterThan(Number(first.unitPrice.amount))
    expect(second).toMatchObject({ unitPrice: usd('18.00'), compareAtPrice: undefined })
  })

  it('gives a line its plan', async () => {
    const { cart, product } = await withProduct('house-blend-coffee')
    const { id, variants, plans } = product
    await cart.add({ productId: id, variantId: variants[0].id, subscriptionOptionId: plans[0].id })
    expect(cart.getState().lines[0].plan).toMatchObject({
      name: plans[0].name,
      frequency: expect.stringMatching(/DAY|WEEK|MONTH|YEAR/),
    })
  })
})

it.each([true, false])(
  'keeps pictures that answers leave out (in reads: %s)',
  async (cartPictures) => {
    const { cart, mug, tote, idOf } = await openCart({ cartPictures })
    const image = { url: 'https://static.wixstatic.com/media/mug.jpg' }
    await cart.add({ ...mug, preview: { image } })
    expect(cart.getState().lines[0].image).toEqual(image)
    await cart.setQuantity(idOf(0), 2)
    const shown = cart.getState().lines[0].image
    await cart.add(tote)
    expect(shown).toBeDefined()
    expect(cart.getState().lines[0].image).toEqual(shown)
  },
)

it('reads the picture of an item that was added without a preview', async () => {
  const { cart, mug } = await openCart()
  cart.subscribe(() => {})
  await cart.add(mug)
  await vi.waitFor(() => expect(cart.getState().lines[0].image?.url).toContain('stoneware-mug'))
})

it('sends 300 adds in one request, and 300 changes or removals in three', async () => {
  const { cart, client, ids, sandbox, onServer } = await openCart()
  await client.auth.ensureTokens()
  await cart.refresh()
  async function requestsFor(edit) {
    sandbox.clearRequests()
    await Promise.all(Array.from({ length: 300 }, (_, index) => edit(index)))
    return sandbox.requests.length
  }
  const productId = ids['leather-notebook']
  expect(await requestsFor((n) => cart.add({ productId, customText: { Monogram: `${n}` } }))).toBe(
    1,
  )
  const { lines } = cart.getState()
  expect(await requestsFor((n) => cart.setQuantity(lines[n].key, 2))).toBe(3)
  expect(onServer()).toEqual(Array(300).fill(2))
  expect(await requestsFor((n) => cart.remove(lines[n].key))).toBe(3)
  expect(onServer()).toEqual([])
})

it('finds one bad add among 300 in a few requests', async () => {
  const { cart, ids, sandbox, onServer } = await openCart()
  const adds = Array.from({ length: 300 }, (_, index) =>
    cart.add({
      productId: index === 150 ? 'unknown' : ids['leather-notebook'],
      customText: { Monogram: `${index}` },
    }),
  )
  expect((await outcomes(adds)).filter((outcome) => outcome !== 'ok')).toHaveLength(1)
  expect(onServer()).toHaveLength(299)
  expect(sandbox.requests.length).toBeLessThan(40)
})

it.each(['error', 'line'])('counts one stock across lines (refused by %s)', async (refusedAdds) => {
  const { cart, ids, sandbox, onServer } = await openCart({ refusedAdds })
  const productId = ids['leather-notebook']
  const notebook = (Monogram, quantity) => ({ productId, quantity, customText: { Monogram } })
  sandbox.catalog.setStock(productId, 7)
  await cart.add([notebook('A', 5), notebook('B', 2)])
  const { lines } = cart.getState()
  expect(lines.map(({ stock }) => stock)).toEqual([7, 7])
  for (const { key, quantity } of lines) {
    const { details } = await failureOf(cart.setQuantity(key, quantity + 1))
    expect(details.stock).toMatchObject({ available: 7, inCart: 7, requested: 8 })
  }
  for (const text of ['B', 'C']) {
    expect((await failureOf(cart.add(notebook(text, 1)))).message).toMatch(/^Only 7 of/)
  }
  expect(onServer()).toEqual([5, 2])
})
