import { describe, expect, it } from 'vitest'
import { describeCalls, wireClient } from '../../test/wire'
import { inventory } from './index'

const inventoryItem = { id: 'stock-1', productId: 'mug' }
const listing = { inventoryItems: [inventoryItem], totalResults: 1 }
const paging = { limit: 10, offset: 0 }
const asText = { filter: '{"productId":"mug"}', sort: '[{"numericId":"asc"}]', paging }
const stock = { trackQuantity: true, variants: [{ variantId: 'blue', quantity: 7 }] }
const blueMug = { productId: 'mug', variantId: 'blue' }

const queries = (name, query, sent) => ({
  name: `queryInventory ${name}`,
  call: (api) => api.queryInventory(query && { query }),
  request: 'POST /stores-reader/v2/inventoryItems/query',
  body: { query: sent },
  answer: listing,
  result: listing,
})

describe('inventory', () => {
  describeCalls(inventory, [
    queries('with no argument', undefined, {}),
    queries('passes text on', asText, asText),
    queries(
      'encodes objects',
      { filter: { productId: 'mug' }, sort: [{ numericId: 'asc' }], paging },
      asText,
    ),
    queries(
      'takes the sort of other queries',
      { sort: [{ fieldName: 'numericId', order: 'DESC' }, { fieldName: 'id' }] },
      { sort: '[{"numericId":"desc"},{"id":"asc"}]' },
    ),
    {
      name: 'getInventoryVariants',
      call: (api) => api.getInventoryVariants('stock-1', { variantIds: ['blue'] }),
      request: 'POST /stores-reader/v2/inventoryItems/stock-1/getVariants',
      body: { variantIds: ['blue'] },
      answer: { inventoryItem },
      result: inventoryItem,
    },
    {
      name: 'updateInventoryVariants',
      call: (api) => api.updateInventoryVariants('mug', stock),
      request: 'PATCH /stores/v2/inventoryItems/product/mug',
      body: { inventoryItem: { ...stock, productId: 'mug' } },
    },
    {
      name: 'incrementInventory',
      call: (api) => api.incrementInventory([{ ...blueMug, incrementBy: 2 }]),
      request: 'POST /stores/v2/inventoryItems/increment',
      body: { incrementData: [{ ...blueMug, incrementBy: 2 }] },
    },
    {
      name: 'decrementInventory',
      call: (api) => api.decrementInventory([{ ...blueMug, decrementBy: 1 }]),
      request: 'POST /stores/v2/inventoryItems/decrement',
      body: { decrementData: [{ ...blueMug, decrementBy: 1 }] },
    },
  ])

  it.each([
    ['queryInventory', [{ query: { filter: { numericId: { $gt: Number.NaN } } } }], '"$gt" is NaN'],
    ['incrementInventory', [[{ ...blueMug, incrementBy: Number.NaN }]], '"incrementBy" is NaN'],
    ['getInventoryVariants', ['stock-1', { variantIds: [] }], 'variantIds is empty'],
  ])('%s refuses bad input', async (name, args, message) => {
    await expect(
      wireClient()
        .use(inventory)
        [name](...args),
    ).rejects.toThrow(message)
  })
})
