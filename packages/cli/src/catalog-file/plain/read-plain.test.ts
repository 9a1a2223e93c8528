import { apiKeyStrategy, createClient } from '@handcart/core'
import { createCatalogManager } from '@handcart/core/merchant'
import { describe, expect, it } from 'vitest'
import { problemsOf, read } from '../../../test/read'
import { fileWith, openStore } from '../../../test/run'

const SHEET = `Item name,Unit price,Item no.,Qty,Category,Shelf
Crème jug,8.50,JUG-1,14,Table Ware,B2
Saucer,3,,0,Table Ware,`

const APRON = {
  handle: 'apron',
  name: 'Apron',
  options: [{ name: 'Size', choices: ['S', 'L'] }],
  variants: [
    { choices: { Size: 'S' }, sku: 'AP-S', price: '19' },
    { choices: { Size: 'L' }, sku: 'AP-L', price: '22' },
  ],
}
const products = [
  APRON,
  { handle: 'p1', name: 'Mug', sku: '00123', variants: [{ choices: {}, visible: false }] },
  { handle: 'p2', name: 'Bowl' },
  { handle: 'p3', name: 'Vase', sku: 'VASE' },
  { handle: 'p4', name: 'Vase', sku: 'VASE' },
  { handle: 'saucer', name: 'Small plate', sku: 'PLATE-1' },
]
const draftsOf = async (text) => (await read(text, { products })).drafts

it('reads a row for each product, and says how it understood each column', async () => {
  const { drafts, notes } = await read(SHEET)
  const categories = ['Table Ware']
  expect(drafts).toEqual([
    { handle: 'creme-jug', name: 'Crème jug', price: '8.5', sku: 'JUG-1', stock: 14, categories },
    { handle: 'saucer', name: 'Saucer', price: '3', stock: 0, categories },
  ])
  expect(notes).toEqual([
    'The file is read as a plain sheet: "Item name" is the name, "Unit price" is the price, "Item no." is the SKU, "Qty" is the stock, "Category" is the category.',
    'Column Shelf is not carried over, in row 2.',
  ])
})

it.each([
  ['semicolons and decimal commas', SHEET.replaceAll(',', ';').replace('8.50', '8,50')],
  ['a title', `Product list,Spring\n\n${SHEET}`],
  ['a quoted header with the currency', SHEET.replace('Unit price', '"Unit price (USD)"')],
  ['a heading and a total', `${SHEET.replace('\n', '\nTABLE WARE\n')}\nTotal,11.50,,14`],
  ['a repeated row', `${SHEET}\n${SHEET.split('\n')[1]}`],
])('gives the same drafts with %s', async (_, text) => {
  expect((await read(text)).drafts).toEqual((await read(SHEET)).drafts)
})

it.each([
  ['SKU,Price\n00123,5', { handle: 'p1', sku: '00123', price: '5' }],
  ['Name,SKU\nBig mug,00123', { handle: 'p1', name: 'Big mug', sku: '00123' }],
  ['Name,Price\nBOWL,5', { handle: 'p2', name: 'BOWL', price: '5' }],
  ['Name,SKU\nBowl,B-1', { handle: 'p2', name: 'Bowl', sku: 'B-1' }],
  ['SKU,Price\nplate-1,5', { handle: 'saucer', sku: 'PLATE-1', price: '5' }],
  ['Handle,SKU\nsaucer,plate-1', { handle: 'saucer', sku: 'plate-1' }],
  [
    'SKU,Price\nap-s,5',
    { handle: 'apron', variants: [{ choices: { Size: 'S' }, sku: 'AP-S', price: '5' }] },
  ],
  ['Name,In stock\nBowl,Yes', { handle: 'p2', name: 'Bowl', stock: true }],
  ['Name,Availability\nBowl,Sold out', { handle: 'p2', name: 'Bowl', stock: false }],
  ['Handle,Price\np4,5', { handle: 'p4', price: '5' }],
  ['Name,Price\nSaucer,5', { handle: 'saucer-2', name: 'Saucer', price: '5' }],
  ['Name,Brand\nApron,Loom', { handle: 'apron', name: 'Apron', brand: 'Loom' }],
])('matches %j', async (text, draft) => {
  expect(await draftsOf(text)).toEqual([draft])
})

it("gives a variant's row to that variant alone, and skips what the store does not sell", async () => {
  const { drafts, notes } = await read(
    'SKU,Name,Cost price\nAP-L,Apron large,9\nOTHER,,4\nAP-S,Apron small,8',
    { products },
  )
  const variants = [
    { choices: { Size: 'L' }, sku: 'AP-L', cost: '9' },
    { choices: { Size: 'S' }, sku: 'AP-S', cost: '8' },
  ]
  expect(drafts).toEqual([{ handle: 'apron', variants }])
  expect(notes.slice(1)).toEqual([
    'Skipped row 3: no product has the SKU, and a new one needs a name.',
    'Column Name is not carried over, in row 2 and 1 other row: the SKU is that of one variant of a product.',
  ])
})

it("does not take a supplier's name for an item as its description", async () => {
  const { drafts, notes } = await read('Code,Description,Price\n00123,MUG WHT X12,5', { products })
  expect(drafts).toEqual([{ handle: 'p1', sku: '00123', price: '5' }])
  expect(notes[1]).toMatch(/^Column Description .* can be the name or the description/)
})

it('reads markdowns, numbered pictures and typed descriptions', async () => {
  const [a, b, c] = ['a', 'b;w=1', 'c'].map((name) => `https://img.example/${name}`)
  const { drafts } = await read(`Title,Regular price,Sale price,Image 1,Image 2,Description
Jug,10,8,"${a}, ${b}",${c},"Holds <1 l\nR&D"
Cup,4,,,,<b>Fine</b>`)
  expect(drafts).toMatchObject([
    {
      price: '8',
      compareAtPrice: '10',
      images: [{ url: a }, { url: b }, { url: c }],
      description: '<p>Holds &lt;1 l</p><p>R&amp;D</p>',
    },
    { price: '4', compareAtPrice: null, description: '<b>Fine</b>' },
  ])
})

it.each([
  ['SKU,Price,Retail price\nA,1,2', 'Row 1, column Retail price: Price and Retail price can both'],
  ['SKU,Sale price\nA,1', 'Row 1, column Sale price: It can be what a product always costs'],
  ['Name,Price,Sale price\nJug,1,2', 'Row 2, column Sale price: It is above the regular price.'],
  ['Name,Price €\nJug,1', `Row 1, column Price €: "€" is not the store's currency`],
  ['Name,Price,Currency\nJug,1,JPY', `Row 2, column Currency: "JPY" is not the store's currency`],
  ['SKU,Price\nVASE,5', 'Row 2, column SKU: Several items have this SKU: p3, p4.'],
  ['Name,Price\nVase,5', 'Row 2, column Name: Several products have this name (p3, p4).'],
  ['Name,SKU\nMug,M-2', 'Row 2, column SKU: No product has this SKU, but p1 has this name.'],
  ['SKU,Price\n123,5', 'Row 2, column SKU: No product has this SKU, but p1 has 00123.'],
  ['Handle,Name,SKU\nmug,Mug,00123', 'Row 2, column Handle: No product has this handle, but p1'],
  ['Name,Price\nApron,5', 'Row 2, column Price: apron has variants.'],
  ['Name,Qty\nApron,5', 'Row 2, column Qty: apron has variants.'],
  ['SKU,Price\nAP-S,5\nap-s,6', 'Row 3, column SKU: Row 2 is already about "ap-s".'],
  ['Name,Price\nJug,5\njug,6', 'Row 3, column Name: Row 2 is already about "jug".'],
  ['Name,SKU,Price\nJug,J-1,5\nJug,,6', 'Row 3, column Name: Row 2 has this name too.'],
  ['Name,Price,Qty\nJug,5,1\n,6,1', 'Row 3, column Name: The row names no product.'],
  ['SKU,Price\nOTHER,5', 'No row is about a product. Skipped row 2: no product'],
  ['Name,Price,fieldType\nJug,5,PRODUCT', 'Row 1, column fieldType: A file with this column also'],
  ['Thing,Amount\nJug,5', 'has no header with a column for the name or the SKU'],
])('refuses %j', async (text, problem) => {
  expect(await problemsOf(text, { products })).toEqual([expect.stringContaining(problem)])
})

describe.each(['v1', 'v3'])('a Catalog %s store', (catalog) => {
  it('takes a plain sheet once, and then a price list', async () => {
    const store = await openStore({ catalog, products: [APRON] })
    const imported = async (text) =>
      JSON.parse((await store.run(['catalog', 'import', fileWith(text), '--yes', '--json'])).stdout)
    expect(await imported(SHEET)).toMatchObject({ created: ['creme-jug', 'saucer'], failed: [] })
    expect(await imported(SHEET)).toMatchObject({ created: [], changes: [] })

    await imported('SKU,Price\nJUG-1,9\nAP-L,24')
    const { apiKey, siteId, fetch } = store.sandbox
    const client = createClient({ auth: apiKeyStrategy({ apiKey, siteId }), fetch })
    const stored = {}
    for await (const draft of createCatalogManager(client).export()) stored[draft.name] = draft
    expect(stored).toMatchObject({
      'Crème jug': { price: '9.00', stock: 14, categories: ['Table Ware'] },
      Apron: { variants: [{ price: '19.00' }, { price: '24.00' }] },
      Saucer: { price: '3.00' },
    })
  })
})
