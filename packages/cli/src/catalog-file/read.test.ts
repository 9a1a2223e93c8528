import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { describe, expect, it } from 'vitest'
import { V1_FILE, V3_FILE } from '../../test/files'
import { problemsOf, read } from '../../test/read'
import { imagesOf } from './cells'

it('reads the V1 layout', async () => {
  const { drafts, notes } = await read(V1_FILE)
  expect(notes).toEqual([])
  expect(drafts).toEqual([
    {
      handle: 'kettle',
      name: 'Café Kettle',
      description: '<p>Boils, then whistles.</p>',
      images: ['https://img.example/kettle.jpg', 'https://img.example/spout.jpg'],
      categories: ['Kitchen', 'Gifts'],
      sku: 'KET-1',
      ribbon: 'New',
      brand: 'Ember',
      visible: true,
      price: '36.45',
      compareAtPrice: '40.5',
      cost: '18',
      weight: 1.25,
      stock: 12,
      infoSections: [{ title: 'Care', description: 'Wipe dry' }],
      modifiers: [{ name: 'Engraving', maxLength: 20, mandatory: false }],
    },
    {
      handle: 'apron',
      name: 'Apron',
      categories: ['Kitchen'],
      visible: true,
      price: '17.5',
      compareAtPrice: '20',
      stock: true,
      options: [
        { name: 'Size', choices: ['S', 'L'] },
        { name: 'Color', choices: [{ name: 'Green', color: '#008000' }] },
      ],
      variants: [
        {
          choices: { Size: 'S', Color: 'Green' },
          sku: 'AP-S',
          price: '16.5',
          compareAtPrice: '19',
          stock: 3,
          visible: true,
        },
        {
          choices: { Size: 'L', Color: 'Green' },
          sku: 'AP-L',
          price: '22.5',
          compareAtPrice: '25',
          stock: 0,
          visible: true,
        },
      ],
    },
    {
      handle: 'candle',
      name: 'Candle',
      sku: 'CAN-1',
      visible: false,
      price: '9',
      compareAtPrice: null,
      stock: false,
      modifiers: [{ name: 'Scent', choices: ['Pine', 'Fig'], mandatory: true }],
    },
  ])
})

it('reads the V3 layout', async () => {
  const { drafts, notes, rows } = await read(V3_FILE)
  expect([notes, [...rows.values()]]).toEqual([[], [2, 4, 7]])
  expect(drafts).toEqual([
    {
      handle: 'kettle',
      name: 'Café Kettle',
      visible: true,
      description: '<p>Boils, then whistles.</p>',
      categories: [{ slug: 'kitchen' }, { slug: 'small-gifts' }],
      brand: 'Ember',
      price: '36.45',
      compareAtPrice: '40.5',
      cost: '18',
      stock: 12,
      sku: 'KET-1',
      barcode: '4006381333931',
      weight: 1.25,
      images: [{ url: 'https://img.example/kettle.jpg', altText: 'A red kettle' }],
      modifiers: [
        { name: 'Engraving', mandatory: false, maxLength: 20, label: 'What shall it say?' },
      ],
    },
    {
      handle: 'apron',
      name: 'Apron',
      visible: true,
      categories: [{ slug: 'kitchen' }],
      options: [
        {
          name: 'Color',
          choices: [
            { name: 'Green', color: '#008000' },
            { name: 'Blue', color: '#0000ff' },
          ],
        },
      ],
      variants: [
        {
          choices: { Color: 'Green' },
          visible: true,
          price: '16.5',
          compareAtPrice: '19',
          stock: 3,
          sku: 'AP-S',
        },
        {
          choices: { Color: 'Blue' },
          visible: true,
          price: '22.5',
          compareAtPrice: null,
          stock: 0,
          sku: 'AP-L',
          preorder: { enabled: true, message: 'Ships in May' },
        },
      ],
    },
    {
      handle: 'candle',
      name: 'Candle',
      visible: false,
      price: '9',
      compareAtPrice: null,
      stock: false,
      sku: 'CAN-1',
      modifiers: [{ name: 'Scent', mandatory: true, choices: ['Pine', 'Fig'] }],
    },
  ])
})

describe.each([
  ['V1', V1_FILE],
  ['V3', V3_FILE],
])('a %s file as people save it', (_, clean) => {
  const [header, ...rows] = parse(clean)
  const saved = (change, options = {}) =>
    stringify([header, ...rows.map((row) => row.map(change))], options)
  const same = (cell) => cell
  const isAmount = (cell) => /^-?\d+\.\d+$/.test(cell)

  it.each([
    ['a byte order mark and Windows line ends', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    [
      'semicolons and decimal commas',
      saved((cell) => (isAmount(cell) ? cell.replace('.', ',') : cell), { delimiter: ';' }),
    ],
    ['tabs', saved(same, { delimiter: '\t' })],
    ['every cell quoted', saved(same, { quoted: true, quoted_empty: true })],
    [
      'currency signs and spaces',
      saved((cell, at) => (cell && /price|cost/i.test(header[at]) ? `$${cell} ` : ` ${cell} `)),
    ],
    ['columns in another order', stringify([header, ...rows].map((row) => row.toReversed()))],
    [
      'another spelling of the header',
      stringify([header.map((name) => name.replace(/[A-Z\d]/g, ' $&').toUpperCase()), ...rows]),
    ],
    [
      'words in another case',
      saved((cell, at) => (/Type|visible|inventory/.test(header[at]) ? cell.toLowerCase() : cell)),
    ],
    [
      'a title and empty rows',
      `Spring "catalog, 2027\nsep=,\n\n${clean.replaceAll('\n', '\n,,,\n\n')}`,
    ],
    ['the header repeated', `${clean}${stringify([header])}`],
    ['blank cells cut from the ends of rows', clean.replace(/,+$/gm, '')],
  ])('gives the same drafts with %s', async (_, text) => {
    expect(await read(text)).toMatchObject({ drafts: (await read(clean)).drafts, notes: [] })
  })

  it('gives the same products when its rows are sorted by type', async () => {
    const sorted = rows.toSorted((a, b) => b[1].localeCompare(a[1]))
    expect((await read(stringify([header, ...sorted]))).drafts).toEqual((await read(clean)).drafts)
  })
})

it.each([
  'Description,Category,Image,Stock',
  'plainDescription,collection,Image URL,Qty,barcode',
  'description,Categories,Pictures,Quantity,barcode',
])('takes the columns %s', async (columns) => {
  const urls = [
    'https://img.example/a.jpg',
    'https://img.example/b.jpg',
    'https://img.example/c.jpg',
  ]
  const { drafts, notes } = await read(`handle,fieldType,${columns}
tea,PRODUCT,Grassy,Loose Tea,${urls[0]};${urls[1]},20
tea,MEDIA,,,${urls[2]}`)
  expect(drafts).toMatchObject([{ description: 'Grassy', categories: ['Loose Tea'], stock: 20 }])
  expect([imagesOf(drafts[0]).map(({ url }) => url), notes]).toEqual([urls, []])
})

it("prefers the layout's own column to an alias, and does not pick between aliases", async () => {
  expect(await read('handle,fieldType,Stock,inventory\ntea,PRODUCT,1,2')).toMatchObject({
    drafts: [{ stock: 2 }],
    notes: ['Column Stock is not carried over, in row 2.'],
  })
  expect(await problemsOf('handle,fieldType,Stock,Qty\ntea,PRODUCT,1,2')).toEqual([
    'Row 1, column Qty: Stock and Qty can both mean inventory. Rename the right one to inventory.',
  ])
})

it('reports every value that it does not carry over', async () => {
  const { notes } =
    await read(`handleId,fieldType,sku,inventory,supplier,productOptionName1,productOptionDescription1
apron,Product,AP,50,Acme,Size,S
apron,Variant,AP-S,25,Acme,,S`)
  expect(notes).toEqual([
    "Column sku is not carried over, in row 2: a product with variants has its SKUs in the variants' rows.",
    "Column inventory is not carried over, in row 2: a product with variants has its counts in the variants' rows.",
    'Column supplier is not carried over, in row 2 and 1 other row.',
  ])
})

it('leaves a markdown alone when the file has no column for it', async () => {
  expect((await read('handle,fieldType,price\nkettle,PRODUCT,30')).drafts).toEqual([
    { handle: 'kettle', price: '30' },
  ])
})

it('reads a discount with the sign of its mode', async () => {
  const signed = V1_FILE.replace('PERCENT,10', 'PERCENT,10%').replace('AMOUNT,2.5', 'AMOUNT,$2.5')
  expect((await read(signed)).drafts).toEqual((await read(V1_FILE)).drafts)
})

it('does not guess at a count of 1.000', async () => {
  expect(await problemsOf('handle,fieldType,inventory\ncup,PRODUCT,1.000')).toEqual([
    'Row 2, column inventory: "1.000" can mean 1 or 1000. Pass --decimal point or --decimal comma.',
  ])
})

it('turns an rgb() swatch into hex', async () => {
  const { drafts } = await read(V1_FILE.replaceAll('#008000:Green', '"rgb(0, 128, 0):Green"'))
  expect(drafts).toEqual((await read(V1_FILE)).drafts)
})

it.each([
  [V3_FILE, '36.45', 'cheap', 'Row 2, column price: "cheap" is not a number from 0 up.'],
  [V3_FILE, '36.45', '-3', 'Row 2, column price: "-3" is not a number from 0 up.'],
  [
    V3_FILE,
    ',12,',
    ',1.5,',
    'Row 2, column inventory: "1.5" is not a whole number, IN_STOCK or OUT_OF_STOCK.',
  ],
  [
    V3_FILE,
    'Candle,false',
    'Candle,maybe',
    'Row 7, column visible: "maybe" is neither TRUE nor FALSE.',
  ],
  [
    V3_FILE,
    '4006381333931',
    '4.00638E+12',
    'Row 2, column barcode: A spreadsheet has turned this code into 4.00638E+12. Format the column as text, and enter it again.',
  ],
  [
    V3_FILE,
    'CHOICES,Blue',
    'CHOICES,Red',
    'Row 6, column productOptionChoices1: "Red" is no choice of Color, which has Green, Blue.',
  ],
  [
    V3_FILE,
    'CHOICES,Blue',
    'CHOICES,',
    'Row 6, column productOptionChoices1: The variant needs a choice of Color.',
  ],
  [
    V3_FILE,
    'kettle,MEDIA',
    'kettel,MEDIA',
    'Row 3, column handle: No product row has the handle "kettel".',
  ],
  [V3_FILE, 'candle,', 'kettle,', 'Row 7, column handle: Row 2 is already the product "kettle".'],
  [
    V3_FILE,
    'candle,PRODUCT',
    'candle,ITEM',
    'Row 7, column fieldType: "ITEM" is none of PRODUCT, VARIANT, MEDIA.',
  ],
  [V3_FILE, 'Candle', '"Candle', 'Row 7: A quotation mark opens a cell and is never closed.'],
  [
    V3_FILE,
    'Pine;Fig',
    'Pine,Fig',
    'Row 7: It has more cells than the header. Put quotation marks around a cell that holds the separator.',
  ],
  [
    V3_FILE,
    'mediaAltText',
    'Media',
    'Row 1, column Media: The header already has a column for Media.',
  ],
  [V1_FILE, 'PERCENT,10', ',10', 'Row 2, column discountMode: A discount needs PERCENT or AMOUNT.'],
  [V1_FILE, 'PERCENT,10', 'AMOUNT,50', 'Row 2, column discountValue: It brings the price to -9.5.'],
  [
    V3_FILE,
    '4006381333931',
    '"4,006,381,333,931"',
    expect.stringMatching(/^Row 2, column barcode: A spreadsheet/),
  ],
  [
    V1_FILE,
    'PERCENT,10',
    'AMOUNT,10%',
    'Row 2, column discountValue: "10%" should be an amount of money.',
  ],
  [
    V1_FILE,
    'PERCENT,10',
    'PERCENT,$10',
    'Row 2, column discountValue: "$10" should be a percentage.',
  ],
  [V1_FILE, 'AP-L,,,5', 'AP-L,,,5%', 'Row 5, column surcharge: "5%" should be an amount of money.'],
  [V1_FILE, '1.25', '2 LBS', 'Row 2, column weight: "2 LBS" should be a number without a unit.'],
  [
    V3_FILE,
    ',12,',
    ',12 BOX,',
    'Row 2, column inventory: "12 BOX" should be a number without a unit.',
  ],
  [V1_FILE, 'Candle', '#REF!', "Row 6, column name: #REF! is a spreadsheet's error."],
  [V1_FILE, 'candle,', ',', 'Row 6, column handleId: It is blank.'],
])('names the place and cause of a mistake (%#)', async (clean, right, wrong, problem) => {
  expect(await problemsOf(clean.replace(right, wrong))).toEqual([problem])
})

it.each([
  ['KWD', '1.235', '1.112'],
  ['JPY', '1235', '1112'],
  ['USD', '1.15', '1.04'],
])('rounds a percentage off to the decimals of %s', async (currency, regular, price) => {
  const text = `handleId,fieldType,price,discountMode,discountValue\ntin,Product,${regular},PERCENT,10`
  expect((await read(text, { currency })).drafts).toMatchObject([{ price }])
})

describe('a currency beside an amount', () => {
  const file = (cell) => `handle,fieldType,price\ntin,PRODUCT,${cell}`

  it.each([
    ['JPY', '¥2000'],
    ['JPY', '2000円'],
    ['CAD', 'C$2000'],
    ['CAD', '$2000 cad'],
    ['CZK', '2 000 Kč'],
    ['DKK', 'kr. 2000'],
    ['INR', 'Rs. 2000'],
  ])('may be that of the %s store: %s', async (currency, cell) => {
    expect((await read(file(cell), { currency })).drafts).toMatchObject([{ price: '2000' }])
  })

  it.each([
    ['¥2000', '¥'],
    ['CA$20', 'CA$'],
    ['$20 CAD', 'CAD'],
    ['2k', 'k'],
  ])('is refused if it is another: %s', async (cell, sign) => {
    expect(await problemsOf(file(cell))).toEqual([
      `Row 2, column price: "${sign}" is not the store's currency, USD. Give every amount in USD.`,
    ])
  })

  it('is refused if the store does not tell its own', async () => {
    expect(await problemsOf(file('$5'), { currency: undefined })).toEqual([
      expect.stringContaining('"$" cannot be checked'),
    ])
  })
})

it('takes a cell that says it has no value for a blank, with a note', async () => {
  const { drafts, notes } =
    await read(`handle,fieldType,name,price,cost,weight,sku,brand,ribbon,media
tin,PRODUCT,N/A,6,NA,n/a,-,NA,#N/A,none`)
  expect(drafts).toEqual([{ handle: 'tin', name: 'N/A', price: '6', brand: 'NA' }])
  expect([notes.length, notes[0]]).toEqual([
    5,
    'Column cost is not carried over, in row 2: "NA" is read as a blank.',
  ])
})

it('joins the rows of a handle in two Unicode forms or letter cases', async () => {
  const { drafts } = await read(`handle,fieldType,productOptionName1,productOptionChoices1
caf\u00e9,PRODUCT,Roast,Cr\u00e8me;Dark
cafe\u0301,VARIANT,Roast,Cre\u0300me
CAF\u00c9,VARIANT,Roast,Dark`)
  expect(drafts).toMatchObject([
    { handle: 'café', variants: [{ choices: { Roast: 'Crème' } }, { choices: { Roast: 'Dark' } }] },
  ])
})

describe('swatches', () => {
  const file = (cell) =>
    `handleId,fieldType,productOptionName1,productOptionType1,productOptionDescription1
cap,Product,Color,COLOR,${cell}
cap,Variant,,,Morning mist:Haze`
  const colorsOf = ({ drafts }) => drafts[0].options[0].choices.map(({ color }) => color)
  const MIXED = 'olive:Moss;Morning mist:Haze;Sky Blue'

  it.each([
    [MIXED, ['#808000', '#cccccc', '#87ceeb'], 'has a grey swatch'],
    ['Morning mist:Haze', [undefined], 'is text'],
  ])('keep every choice of %s', async (cell, colors, outcome) => {
    const result = await read(file(cell))
    expect([colorsOf(result), result.drafts[0].variants[0].choices, result.notes]).toEqual([
      colors,
      { Color: 'Haze' },
      [`"Morning mist" is no colour, so its choice ${outcome}, in row 2.`],
    ])
  })

  it("keep the store's own spelling, and a colour that was picked for other text", async () => {
    const choices = [
      { name: 'Moss', color: 'olive' },
      { name: 'Haze', color: '#ddeeff' },
      { name: 'Sky Blue', color: '#000000' },
    ]
    const products = [{ handle: 'cap', options: [{ name: 'Color', choices }] }]
    const result = await read(file(MIXED), { products })
    expect([colorsOf(result), result.notes]).toEqual([['olive', '#ddeeff', '#87ceeb'], []])
  })
})

it('takes 50,000 rows', async () => {
  const rows = Array.from(
    { length: 50_000 },
    (_, index) => `p${index},PRODUCT,Cup ${index},${index}.5`,
  )
  const { drafts } = await read(`handle,fieldType,name,price\n${rows.join('\n')}`)
  expect([drafts.length, drafts.at(-1).price]).toEqual([50_000, '49999.5'])
})
