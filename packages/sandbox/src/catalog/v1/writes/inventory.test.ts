import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, DEFAULT_VARIANT as variantId } from '../../../../test/catalog'

const READ = '/stores-reader/v2/inventoryItems'
const WRITE = '/stores/v2/inventoryItems'

describe('inventory', () => {
  it('is queried by the merchant with JSON strings', async () => {
    const { merchant, visitor, product } = await openCatalog()
    const [tote, mug] = [await product('canvas-tote'), await product('stoneware-mug')]
    const filter = { productId: { $in: [mug.id, tote.id] } }
    const query = {
      filter: JSON.stringify(filter),
      sort: '[{"numericId":"desc"}]',
      paging: { limit: 1 },
    }
    const { body } = await merchant(`${READ}/query`, { query })
    expect(body).toMatchObject({
      inventoryItems: [{ id: tote.inventoryItemId, variants: [{ quantity: 5 }] }],
      totalResults: 2,
    })
    expect(
      (await merchant(`${READ}/${tote.inventoryItemId}/getVariants`, {})).body.inventoryItem,
    ).toEqual(body.inventoryItems[0])
    expect(errorOf(await merchant(`${READ}/query`, { query: { filter } }))).toEqual([
      400,
      'query.filter',
    ])
    expect((await visitor(`${READ}/query`, { query })).status).toBe(403)
  })

  it('is updated, and announces what changed', async () => {
    const { send, idOf, product, listen } = await openCatalog()
    const heard = listen()
    const inventoryItem = { trackQuantity: true, variants: [{ variantId, quantity: 7 }] }
    await send('PATCH', `${WRITE}/product/${idOf('stoneware-mug')}`, { inventoryItem })
    expect((await product('stoneware-mug')).stock).toMatchObject({
      trackInventory: true,
      quantity: 7,
    })
    expect(await heard()).toMatchObject([
      {
        type: 'com.wix.ecommerce.inventory.api.v1.InventoryItemChanged',
        data: { fieldMask: ['trackInventory'] },
      },
      {
        type: 'com.wix.ecommerce.inventory.api.v1.InventoryVariantsChanged',
        data: { variants: [{ newValue: { quantity: 7 } }] },
      },
    ])
  })

  it('steps up and down, all entries or none', async () => {
    const { merchant, idOf, product } = await openCatalog()
    const { inventoryItemId: inventoryId } = await product('canvas-tote')
    const take = (...entries) =>
      merchant(`${WRITE}/decrement`, {
        decrementData: entries.map(([slug, decrementBy, preorderRequest]) => ({
          productId: idOf(slug),
          variantId,
          decrementBy,
          preorderRequest,
        })),
      })
    await merchant(`${WRITE}/increment`, {
      incrementData: [{ inventoryId, variantId, incrementBy: 2 }],
    })
    expect(errorOf(await take(['canvas-tote', 4], ['canvas-tote', 4]))).toEqual([
      428,
      'INSUFFICIENT_INVENTORY',
    ])
    await take(['canvas-tote', 4])
    expect((await product('canvas-tote')).stock.quantity).toBe(3)
    expect(errorOf(await take(['stoneware-mug', 1]))).toEqual([
      428,
      'INVENTORY_QUANTITY_NOT_TRACKED',
    ])
    expect(errorOf(await take())).toEqual([400, 'decrementData'])
    expect((await take(['ceramic-table-lamp', 20])).status).toBe(428)
    expect((await take(['ceramic-table-lamp', 20, true])).status).toBe(200)
    expect((await take(['ceramic-table-lamp', 1, true])).status).toBe(428)
  })

  it('has V3 events on a V3 site', async () => {
    const { sandbox, idOf, listen } = await openCatalog({ catalog: 'v3' })
    const heard = listen()
    sandbox.catalog.setStock(idOf('canvas-tote'), 0)
    const type = (name) => `wix.stores.catalog.v3.${name}`
    expect(await heard()).toMatchObject([
      {
        type: type('inventory_item_stock_status_updated'),
        data: { actionEvent: { body: { inStock: false } } },
      },
      {
        type: type('inventory_item_updated'),
        data: { updatedEvent: { currentEntity: { quantity: 0 } } },
      },
      {
        type: type('inventory_item_updated_with_reason'),
        data: { actionEvent: { body: { reason: 'MANUAL' } } },
      },
      { type: type('product_updated'), data: { entityId: idOf('canvas-tote') } },
    ])
  })
})
