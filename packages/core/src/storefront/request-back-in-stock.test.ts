import { describe, expect, it } from 'vitest'
import { api, openStore, refusal, usd, useEveryMock } from '../../test/catalog'
import { wireClient } from '../../test/wire'
import { requestBackInStock, selectVariant, toCatalogReference } from './index'

const PATH = '/back-in-stock-service/v1/back-in-stock-notification-requests'
const appId = '1380b703-ce81-ff05-f115-39571d94dfcd'
const email = 'ada@example.com'
const preview = {
  name: 'Mug',
  unitPrice: usd('18.5'),
  image: { url: 'wix:image://v1/a_b~mv2.jpg/a.jpg' },
}
const item = { productId: 'p', variantId: 'v', preview }

useEveryMock()

describe.each(['v1', 'v3'])('on Catalog %s', (version) => {
  it('asks once for the sold-out variant that was picked', async () => {
    const { catalog, client, sandbox, stored } = await openStore({ catalog: version })
    const { id } = stored('enamel-bowl')
    sandbox.catalog.setStock(id, 0)
    const bowl = await catalog.getProduct({ id })
    expect(selectVariant(bowl).item).toBeUndefined()
    const { item, cartItem, variant } = selectVariant(bowl, { Color: 'Blue' })
    expect(cartItem).toBeUndefined()
    const reference = { catalogItemId: id, options: { variantId: variant.id } }
    expect(toCatalogReference(item)).toEqual({
      appId: '215238eb-22a5-4c36-9e7b-e7c08025e04e',
      ...reference,
    })

    await requestBackInStock(client, item, { email })
    await requestBackInStock(client, item, { email: ` ${email}\n` })
    expect(sandbox.backInStock.requests()).toMatchObject([
      { email, catalogReference: { appId, ...reference } },
    ])
  })

  it('needs no engraving to name a variant', async () => {
    const { catalog } = await openStore({ catalog: version })
    const board = await catalog.getProduct({ slug: 'engraved-serving-board' })
    expect(selectVariant(board)).toMatchObject({
      item: { productId: board.id },
      cartItem: undefined,
    })
  })
})

it('sends the variant alone, a bare price and a URL that a mail program can load', async () => {
  api()
    .post(PATH, {
      request: {
        catalogReference: { appId, catalogItemId: 'p', options: { variantId: 'v' } },
        email,
        itemUrl: 'https://shop.example/mug',
      },
      itemDetails: {
        name: 'Mug',
        price: '18.5',
        image: { url: 'https://static.wixstatic.com/media/a_b~mv2.jpg' },
      },
    })
    .reply(200, { request: { id: 'r' } })
  const line = { ...item, customText: { Note: 'Hi' }, preorder: true }
  await expect(
    requestBackInStock(wireClient(), line, { email, url: 'https://shop.example/mug' }),
  ).resolves.toBeUndefined()
})

it('takes a duplicate for a success, and no other refusal', async () => {
  api().post(PATH).reply(409, refusal('BACK_IN_STOCK_NOTIFICATION_REQUEST_ALREADY_EXISTS'))
  api().post(PATH).reply(428, refusal('REQUEST_COLLECTION_DISABLED'))
  await requestBackInStock(wireClient(), item, { email })
  await expect(requestBackInStock(wireClient(), item, { email })).rejects.toMatchObject({
    code: 'REQUEST_COLLECTION_DISABLED',
  })
})

it.each([
  [undefined, { email }, /once a variant is picked/],
  [{ productId: 'p' }, { email }, /preview has a name and a unitPrice/],
  [item, { email: ' ' }, /^email/],
  [item, undefined, /^email/],
])('refuses %j with %j before sending anything', async (given, options, message) => {
  await expect(requestBackInStock(wireClient(), given, options)).rejects.toThrow(message)
})
