import { truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { fileWith, inFolder } from '../../test/run'
import { readRecords } from './records'
import { readTable } from './table'

const HEADER = { description: 'a price', matches: (names) => names.includes('price') }

/** The prices of a file with one column of them, or else its first problem. */
async function prices(cells, { separator = ';', ...flags } = {}) {
  const lines = cells.map((cell) => `"${cell}"${separator}`)
  const table = await readTable(
    fileWith([`price${separator}name`, ...lines].join('\n')),
    flags,
    HEADER,
  )
  table.expectNumbers(['price'])
  const read = table.rows.map((row) => row.signed('price'))
  try {
    table.throwProblems()
    return read
  } catch ({ problems }) {
    return problems[0].message
  }
}

describe('numbers', () => {
  it.each([
    ['$7 ', '7'],
    ['7,50 €', '7.5'],
    ['US$1,234.50', '1234.5'],
    ['1.234,50', '1234.5'],
    ['1\u202f234,5', '1234.5'],
    ["CHF 1'234.05", '1234.05'],
    ['₹12,34,567', '1234567'],
    ['-$5', '-5'],
    ['$-5', '-5'],
    ['.5', '0.5'],
    ['0,816', '0.816'],
    ['007', '7'],
    ['1.899E+01', '18.99'],
    ['2,0E+01', '20'],
    ['１８．５', '18.5'],
    ['100', '100'],
    ['1,000,000', '1000000'],
  ])('reads %s as %s', async (cell, number) => {
    expect(await prices([cell])).toEqual([number])
  })

  it.each(['7 apples', '1e3', '1.2.3', '5-7', '$', ','])('refuses %s', async (cell) => {
    expect(await prices([cell])).toBe(`"${cell}" is not a number.`)
  })

  it("settles 1,250 by the file's other numbers, or by --decimal", async () => {
    expect(await prices(['1,250', '9,50'])).toEqual(['1.25', '9.5'])
    expect(await prices(['1,250', '9.50'])).toEqual(['1250', '9.5'])
    expect(await prices(['1,250'], { decimal: 'point' })).toEqual(['1250'])
    expect(await prices(['1.250'], { decimal: 'comma', separator: ',' })).toEqual(['1250'])
  })

  it('reads 6.512 as the dashboard writes it, where commas part the cells', async () => {
    expect(await prices(['6.512'], { separator: ',' })).toEqual(['6.512'])
  })

  it.each([
    [['1,250'], ','],
    [['1,250', '9,50', '9.50'], ';'],
    [['1.250'], ';'],
  ])('does not guess at %j', async (cells, separator) => {
    expect(await prices(cells, { separator })).toMatch(
      /can mean .* Pass --decimal point or --decimal comma/,
    )
  })
})

describe('files', () => {
  const name = async (bytes, encoding?) =>
    (await readTable(fileWith(bytes), { encoding }, HEADER)).rows[0].text('name')
  const windows = Buffer.from('price,name\n1,Zo\xeb\x92s \x80', 'latin1')
  const utf16 = Buffer.from('\ufeffprice\tname\n1\tZoë', 'utf16le')

  it('names --encoding for text that is not UTF-8', async () => {
    for (const bytes of [windows, utf16, utf16.subarray(2, -2)])
      await expect(name(bytes)).rejects.toThrow('--encoding')
  })

  it('reads the encoding that it is told', async () => {
    expect([await name(windows, 'windows-1252'), await name(utf16, 'UTF-16LE')]).toEqual([
      'Zoë’s €',
      'Zoë',
    ])
    await expect(name(windows, 'ansi')).rejects.toThrow('--encoding ansi is unknown')
  })

  it.each([
    ['', 'is empty'],
    ['price,name\n', 'has a header and no rows'],
    ['cost,name\n1,Cup', 'has no header with a price'],
    [`price\n${'1\n'.repeat(200_001)}`, 'has more than 200,000 rows'],
  ])('says why it cannot use a file (%#)', async (text, cause) => {
    await expect(name(text)).rejects.toThrow(cause)
  })

  it('refuses a file past its size, without reading all of it', async () => {
    const path = fileWith('price\n')
    truncateSync(path, 2 ** 33)
    await expect(readTable(path, {}, HEADER)).rejects.toThrow('is larger than 100 MB')
  })

  it.each(['504b030414000600', 'd0cf11e0a1b11ae1'])('knows the workbook %s', async (start) => {
    await expect(name(Buffer.from(start, 'hex'))).rejects.toThrow('is a workbook, not a CSV file')
  })

  it('counts empty rows for their place, and not against the limit', async () => {
    const text = `Prices\nprice,name\n${'\n'.repeat(200_001)},\n1,"Cup\nand saucer"\n2,Mug`
    const { rows } = await readTable(fileWith(text), {}, HEADER)
    expect(rows.map(({ number }) => number)).toEqual([200_005, 200_006])
  })

  it('keeps nothing of the blank cells that pad a row', () => {
    const padding = ','.repeat(16_382)
    const { records } = readRecords(`price,name${padding}\n1,Cup${padding}x`, 'file.csv', HEADER)
    expect(records.map(({ cells }) => [...cells.keys()])).toEqual([
      [0, 1],
      [0, 1, 16_383],
    ])
  })

  it('names a missing file', async () => {
    await expect(readTable(inFolder('none.csv'), {}, HEADER)).rejects.toThrow(
      /none\.csv: there is no such file/,
    )
  })
})
