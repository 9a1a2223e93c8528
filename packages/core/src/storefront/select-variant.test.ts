import { createSandbox } from '@handcart/sandbox'
import { describe, expect, it } from 'vitest'
import { createClient, memoryStorage, oauthStrategy } from '../index'
import { createCartStore, createCatalog, selectVariant } from './index'

const usd = (amount) => ({ amount, currency: 'USD' })

describe.each(['v1', 'v3'])('selectVariant on Catalog %s', async (version) => {
  const { clientId, fetch } = await createSandbox({ catalog: version })
  const shopper = () =>
    createClient({ auth: oauthStrategy({ clientId, storage: memoryStorage() }), fetch })
  const catalog = createCatalog(shopper())
  const read = (slug) => catalog.getProduct({ slug })

  /** Adds a selection to a new cart, and checks that its preview foretold the line. */
  async function buy({ cartItem }, addedByWix = {}) {
    const cart = createCartStore(shopper())
    await cart.add(cartItem)
    const [line] = (await cart.refresh()).lines
    const { name, options = {}, unitPrice, image } = cartItem.preview
    // The sandbox is not the image host, so its V1 pictures keep their resize step.
    const url = image.url.replace(/\/v1\/fit\/.+/, '')
    expect(line).toMatchObject({ name, availability: 'available', image: { url } })
    expect(line.options).toEqual({ ...options, ...addedByWix })
    expect(+line.unitPrice.amount).toBe(+unitPrice.amount)
    return line
  }

  it('needs no choice for a plain product', async () => {
    expect((await buy(selectVariant(await read('stoneware-mug')))).name).toBe('Stoneware Mug')
  })

  it('names the missing option and offers nothing to add', async () => {
    const shirt = await read('linen-shirt')
    const incomplete = { missing: ['Color'], variant: undefined, cartItem: undefined }
    expect(selectVariant(shirt, { Size: 'M' })).toMatchObject({ ...incomplete, available: true })
    expect(selectVariant(shirt, { Size: 'M', Color: 'Plaid', Fit: 'Slim' })).toMatchObject(
      incomplete,
    )
  })

  it('takes null for no choices', async () => {
    const shirt = await read('linen-shirt')
    expect(selectVariant(shirt, null)).toEqual(selectVariant(shirt))
  })

  it('changes price, former price and photo with the choice, and adds that variant', async () => {
    const bowl = await read('enamel-bowl')
    const red = selectVariant(bowl, { Color: 'Red' })
    const blue = selectVariant(bowl, { Color: 'Blue' })
    expect(selectVariant(bowl)).toMatchObject({ price: usd('15'), priceVaries: true })
    expect(red).toMatchObject({ price: usd('20'), compareAtPrice: undefined, priceVaries: false })
    expect(blue).toMatchObject({ price: usd('15'), compareAtPrice: usd('25') })
    expect(blue.image.url).not.toBe(red.image.url)
    expect(await buy(blue)).toMatchObject({
      variantId: blue.variant.id,
      options: { Color: 'Blue' },
    })
  })

  it('marks the choices that lead to a sold-out variant', async () => {
    const shirt = await read('linen-shirt')
    const colors = selectVariant(shirt, { Size: 'L' }).options.find(({ name }) => name === 'Color')
    expect(colors.choices.map(({ name, available }) => [name, available])).toEqual([
      ['White', true],
      ['Sage', true],
      ['Navy', false],
    ])
    const soldOut = { missing: [], available: false, cartItem: undefined }
    expect(selectVariant(shirt, { Size: 'L', Color: 'Navy' })).toMatchObject(soldOut)
    expect(selectVariant(await read('cast-iron-skillet'))).toMatchObject(soldOut)
  })

  it('adds choices that are no variants', async () => {
    const socks = await read('wool-socks')
    expect(selectVariant(socks).missing).toEqual(['Size'])
    expect((await buy(selectVariant(socks, { Size: 'M' }))).options).toEqual({ Size: 'M' })
  })

  it('adds custom text, and holds back blank or overlong text where it matters', async () => {
    const board = await read('engraved-serving-board')
    const engrave = (Engraving) => selectVariant(board, {}, { customText: { Engraving } })
    expect(engrave('  ')).toMatchObject({ missing: ['Engraving'], cartItem: undefined })
    expect(engrave('x'.repeat(25))).toMatchObject({ invalid: ['Engraving'], cartItem: undefined })
    expect((await buy(engrave('<Zoë & Al>'))).options).toEqual({ Engraving: '<Zoë & Al>' })
    await buy(selectVariant(await read('leather-notebook')))
  })

  it('adds a preorder', async () => {
    const selection = selectVariant(await read('ceramic-table-lamp'))
    expect(selection.cartItem.preorder).toBe(true)
    await buy(selection, { 'Pre-order': 'Ships in about three weeks' })
  })

  it('picks the only choice of a required option', async () => {
    const bowl = await read('enamel-bowl')
    bowl.options[0].choices.pop()
    expect(selectVariant(bowl).variant.choices).toEqual({ Color: 'Red' })
  })

  if (version === 'v3') {
    it("adds a modifier's price", async () => {
      const candle = await read('cedar-candle')
      const { name, addedPrice } = candle.options[0].choices.find((choice) => choice.addedPrice)
      const line = await buy(selectVariant(candle, { 'Gift wrap': name }))
      expect(+line.unitPrice.amount).toBe(26 + +addedPrice.amount)
    })
  }
})
