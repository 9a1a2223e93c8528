import { expect, it } from 'vitest'
import { fileWith } from '../test/run'
import { readStockFile } from './stock-file'

it("takes a warehouse's column names, and leaves out its total", async () => {
  const path = fileWith('Item code;On hand\nA-1;3\nB-2;4\nTotal;7')
  expect(await readStockFile(path, {})).toMatchObject({
    counts: [
      { sku: 'A-1', quantity: 3 },
      { sku: 'B-2', quantity: 4 },
    ],
    notes: ['Skipped row 4: a total.'],
  })
})
