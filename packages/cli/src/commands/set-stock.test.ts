import { expect, it } from 'vitest'
import { V3_FILE } from '../../test/files'
import { fileWith, openStore } from '../../test/run'

async function stockedStore(catalog = 'v3') {
  const store = await openStore({ catalog, productCount: 0 })
  await store.run(['catalog', 'import', fileWith(V3_FILE), '--yes'])
  return (text) => store.run(['stock', 'set', fileWith(text), '--yes'])
}

it.each(['v1', 'v3'])('sets stock on %s, and names a SKU that the store lacks', async (catalog) => {
  const set = await stockedStore(catalog)
  const file = 'Stocktake\n\nQty;SKU\n"1 200"; KET-1\n3;AP-S\nin stock;CAN-1\n4;GONE\n3;AP-S\n'
  const { code, stdout } = await set(file)
  expect(code).toBe(1)
  expect(stdout.split('\n')).toEqual([
    '~ KET-1: 12 → 1200',
    '~ CAN-1: out of stock → in stock',
    expect.stringMatching(/^Failed: GONE \(row 7\): /),
    'Done: 2 updated, 1 unchanged, 1 failed.',
    '',
  ])
  expect((await set(file)).stdout).toContain('Done: 0 updated, 3 unchanged')
})

it.each([
  ['AP-S,', 'Row 3, column quantity: It is blank.'],
  ['AP-S,2.5', 'Row 3, column quantity: "2.5" is not a whole number'],
  ['KET-1,8', 'Row 3, column sku: Row 2 gives "KET-1" another quantity.'],
])('writes nothing for the row %s', async (row, problem) => {
  const set = await stockedStore()
  expect(await set(`sku,quantity\nKET-1,7\n${row}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(problem),
  })
  expect((await set('sku,quantity\nKET-1,7')).stdout).toContain('12 → 7')
})
