import { expect, it } from 'vitest'
import { V1_FILE, V3_FILE } from '../../test/files'
import { fileWith, handcart, openStore } from '../../test/run'

const LONG = 'x'.repeat(300)
const UNITS = `handle,fieldType,name,price,baseUnit,baseUnitMeasurement,totalUnits
tea,PRODUCT,Tea,5,100,G,250`

const MISTAKES = [
  [V3_FILE, 'Candle', LONG, 'Row 7, column name: It has 300 characters, and 80 is the limit.'],
  [V3_FILE, 'Candle', '', 'Row 7, column name: No product has this handle'],
  [V3_FILE, 'candle', LONG, 'Row 7, column handle: It has 300'],
  [V3_FILE, ',9,', ',,', 'Row 7, column price: The product needs a price.'],
  [V3_FILE, 'AP-L', LONG, 'Row 6, column sku: It has 300'],
  [V3_FILE, ',12,', ',100000,', 'Row 2, column inventory: It must be a whole number within'],
  [
    V3_FILE,
    '16.5,19',
    '16.5,9',
    'Row 5, column strikethroughPrice: The variant Green has a compare-at',
  ],
  [V3_FILE, '36.45,40.5', '36.45,4', 'Row 2, column strikethroughPrice: The product has'],
  [
    V3_FILE,
    'CHOICES,Blue',
    'CHOICES,Green',
    'Row 6, column productOptionChoices1: The variant Green is listed twice.',
  ],
  [V3_FILE, 'https://img.example/', '', 'Row 3, column media: There is no picture'],
  [V3_FILE, 'img.example', '[img', 'Row 3, column media: It must be an http(s) address'],
  [V3_FILE, 'A red kettle', LONG.repeat(4), 'Row 3, column mediaAltText: It has 1200'],
  [V3_FILE, 'small-gifts', `A ${LONG}`, 'Row 2, column categorySlugs: An item has 302'],
  [V3_FILE, 'Ships in May', LONG, 'Row 6, column preOrderMessage: It has 300'],
  [V3_FILE, 'Pine;Fig', 'Fig;Fig', 'Row 7, column modifierDescription1: It has "Fig" twice.'],
  [V3_FILE, 'FREE_TEXT,20', 'FREE_TEXT,900', 'Row 2, column modifierCharLimit1: It must be'],
  [UNITS, '250', '0', 'Row 2, column totalUnits: It must be at least 0.01.'],
  [V1_FILE, 'img.example/spout', '[spout', 'Row 2, column productImageUrl: An item must be'],
  [V1_FILE, 'Color,COLOR', `${LONG},COLOR`, 'Row 3, column productOptionName2: It has 300'],
  [V1_FILE, 'Color,COLOR', 'Size,COLOR', 'Row 3, column productOptionName2: It has "Size" twice.'],
  [V1_FILE, 'Pine;Fig', 'Fig;Fig', 'Row 6, column productOptionDescription1: It has "Fig" twice.'],
  [V1_FILE, 'Care', LONG, 'Row 2, column additionalInfoTitle1: It has 300'],
  [V1_FILE, 'Engraving,20', 'Engraving,900', 'Row 2, column customTextCharLimit1: It must be'],
  [
    'handle,fieldType,name,price,Image\ntea,PRODUCT,Tea,5,URL',
    'URL',
    'tea.jpg',
    'Row 2, column Image:',
  ],
].map(([clean, right, wrong, problem]) => [problem, clean.replace(right, wrong)])

const refusal = (problem) => ({ code: 2, stderr: expect.stringContaining(problem) })

it('names the cell of each mistake, and writes nothing', async () => {
  const store = await openStore({ catalog: 'v3', products: [] })
  for (const [problem, text] of MISTAKES) {
    const result = await store.run(['catalog', 'import', fileWith(text), '--yes'])
    expect.soft(result).toMatchObject(refusal(problem))
  }
  expect(store.sandbox.catalog.products()).toEqual([])
})

it.each(MISTAKES)('stops a sandbox from starting: %s', async (problem, text) => {
  const args = ['sandbox', fileWith(text), '--port', '0']
  expect(await handcart(args)).toMatchObject(refusal(problem))
})

it('names the mistake of every product when a sandbox cannot start', async () => {
  const text = V3_FILE.replace('img.example', '[img').replace('Candle', LONG)
  expect((await handcart(['sandbox', fileWith(text), '--port', '0'])).stderr).toMatch(
    /^Row 3, column media: It must be .*\nRow 7, column name: .*\n.* has 2 problems/,
  )
})
