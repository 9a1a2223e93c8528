import { describe, expect, it } from 'vitest'
import { openBackOffice, outcomesOf, STORES } from '../../../../test/back-office'
import { errorOf } from '../../../../test/catalog'

const ITEMS = `${STORES}/inventory-items`
const BULK = `${STORES}/bulk/inventory-items`

async function open() {
  const shop = await openBackOffice()
  const [tote] = await shop.itemsOf('canvas-tote')
  const [mug] = await shop.itemsOf('stoneware-mug')
  return { ...shop, tote, mug }
}

describe('V3 inventory items', () => {
  it('have revisions of their own, and leave the product’s alone', async () => {
    const { send, tote, get, listen } = await open()
    const events = listen()
    const patch = () =>
      send('PATCH', `${ITEMS}/${tote.id}`, {
        inventoryItem: { revision: '1', quantity: 0 },
        reason: 'ORDER',
      })
    expect((await patch()).body.inventoryItem).toMatchObject({
      revision: '2',
      availabilityStatus: 'OUT_OF_STOCK',
    })
    expect(errorOf(await patch())).toEqual([409, 'INVALID_REVISION'])
    expect((await get('canvas-tote')).revision).toBe('1')
    expect((await events()).map(({ type }) => type.split('.').at(-1))).toEqual([
      'inventory_item_stock_status_updated',
      'inventory_item_updated',
      'inventory_item_updated_with_reason',
      'product_updated',
    ])
  })

  it('are one to a variant, which is sold out without one', async () => {
    const { send, merchant, mug, get } = await open()
    const inventoryItem = { productId: mug.productId, variantId: mug.variantId, quantity: 2 }
    expect(errorOf(await merchant(ITEMS, { inventoryItem }))).toEqual([409, 'ITEM_ALREADY_EXISTS'])
    await send('DELETE', `${ITEMS}/${mug.id}`)
    expect((await merchant(`${ITEMS}/${mug.id}`)).status).toBe(404)
    expect((await get('stoneware-mug')).inventory.availabilityStatus).toBe('OUT_OF_STOCK')
    const created = await merchant(`${BULK}/create`, {
      inventoryItems: [inventoryItem, inventoryItem],
    })
    expect(outcomesOf(created.body)).toEqual([true, 'ITEM_ALREADY_EXISTS'])
  })

  it('are counted variant by variant', async () => {
    const { merchant, itemsOf } = await open()
    const [red, blue] = await itemsOf('enamel-bowl')
    await merchant(`${BULK}/update`, {
      inventoryItems: [{ inventoryItem: { id: red.id, revision: '1', inStock: true } }],
    })
    await merchant(`${BULK}/upsert`, {
      inventoryItems: [
        { inventoryItem: { productId: blue.productId, variantId: blue.variantId, quantity: 1 } },
      ],
    })
    expect(await itemsOf('enamel-bowl')).toMatchObject([
      { trackQuantity: false, inStock: true },
      { id: blue.id, quantity: 1 },
    ])
  })

  it('step without a revision, and below zero unless restricted', async () => {
    const { merchant, tote, mug, itemsOf } = await open()
    const decrementData = [tote, mug].map(({ id }) => ({ inventoryItemId: id, decrementBy: 6 }))
    const decrement = async (restrictInventory) =>
      outcomesOf((await merchant(`${BULK}/decrement`, { decrementData, restrictInventory })).body)
    expect(await decrement(true)).toEqual([
      'INSUFFICIENT_INVENTORY',
      'INVENTORY_QUANTITY_NOT_TRACKED',
    ])
    await decrement(undefined)
    await merchant(`${BULK}/increment-by-variant-and-location`, {
      incrementData: [{ variantId: tote.variantId, incrementBy: 3 }],
    })
    expect(await itemsOf('canvas-tote')).toMatchObject([{ quantity: 2, revision: '3' }])
  })

  it('change by filter', async () => {
    const { runJob, itemsOf, idOf } = await open()
    const filter = { productId: idOf('enamel-bowl') }
    await runJob('inventory-items/update-by-filter', { filter, inventoryItem: { quantity: 4 } })
    await runJob('inventory-items/adjust-by-filter', { filter, adjustment: { decrementBy: 1 } })
    await runJob('inventory-items/delete-by-filter', {
      filter: { 'product.variantSku': 'HC-1004-RED' },
    })
    expect(await itemsOf('enamel-bowl')).toMatchObject([
      { quantity: 3, product: { variantName: 'Blue' } },
    ])
  })
})
