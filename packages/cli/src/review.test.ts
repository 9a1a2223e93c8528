import { PassThrough } from 'node:stream'
import { describe, expect, it } from 'vitest'
import { fileWith, openStore } from '../test/run'

const HEADER = 'handle,fieldType,name,price,sku,inventory,productOptionName1,productOptionChoices1'
const FILE = `${HEADER}
mug,PRODUCT,Mug,10,MUG,12,,
tee,PRODUCT,Tee,20,,,Size,S;L
tee,VARIANT,,20,T-S,3,Size,S
tee,VARIANT,,20,T-L,4,Size,L`
const WITHOUT_SMALL = FILE.replace('S;L', 'L').replace(/\n.*T-S.*/, '')

async function stockedStore(catalog = 'v3') {
  const store = await openStore({ catalog, productCount: 0 })
  const importing = (text, flags = [], options = {}) =>
    store.run(['catalog', 'import', fileWith(text), ...flags], options)
  await importing(FILE, ['--yes'])
  const product = (name) => store.sandbox.catalog.products().find((each) => each.name === name)
  return {
    ...store,
    importing,
    product,
    countsOf: (name) => product(name).variants.map(({ quantity }) => quantity),
    sellMugsDownTo: (left) => store.sandbox.catalog.setStock(product('Mug').id, left),
  }
}

/** Options for `run` that answer the first question with a yes, once `meanwhile` has ended. */
function yesAfter(meanwhile) {
  const stdin = new PassThrough()
  const onOutput = (text) => text.includes('[y/N]') && meanwhile().then(() => stdin.end('y\n'))
  return { stdin, onOutput }
}

describe.each(['v1', 'v3'])('on %s', (catalog) => {
  it('a yes writes what was shown, whatever happens at the prompt', async () => {
    const { importing, sellMugsDownTo, product, countsOf } = await stockedStore(catalog)
    const meanwhile = async () => {
      sellMugsDownTo(0)
      await importing('handle,fieldType,price\nmug,PRODUCT,15', ['--yes'])
    }
    const { code, stderr } = await importing(
      FILE.replace('20,T-L', '22,T-L'),
      ['--no-keep-stock'],
      yesAfter(meanwhile),
    )
    expect([code, stderr.split('\n')[0]]).toEqual([0, '~ tee (L): price "20.00" → "22.00"'])
    expect([product('Mug').price, countsOf('Mug'), product('Tee').variants[1].price]).toEqual([
      15,
      [0],
      22,
    ])
  })

  it('a price that changes at the prompt fails its product', async () => {
    const { importing, product } = await stockedStore(catalog)
    const priced = (price) => `handle,fieldType,price\nmug,PRODUCT,${price}`
    const { code, stdout } = await importing(
      priced(11),
      [],
      yesAfter(() => importing(priced(15), ['--yes'])),
    )
    expect([code, product('Mug').price]).toEqual([1, 15])
    expect(stdout).toContain(
      'Failed: mug (row 2): price was "10.00" when the plan was made, and is "15.00" now',
    )
  })
})

it('a count that changes at the prompt fails its SKU', async () => {
  const { run, sellMugsDownTo, countsOf } = await stockedStore()
  const { code } = await run(
    ['stock', 'set', fileWith('sku,quantity\nMUG,20\nT-S,9')],
    yesAfter(async () => sellMugsDownTo(11)),
  )
  expect([code, countsOf('Mug'), countsOf('Tee')]).toEqual([1, [11], [9, 4]])
})

it.each([
  [['--yes'], '', 8],
  [[], 'y\n', 8],
  [[], 'y\nn\n', 8],
  [[], 'y\ny\n', 12],
  [['--keep-stock'], 'y\ny\n', 8],
  [['--no-keep-stock', '--yes'], '', 12],
])(
  'with %j and the answers %j, a new price leaves %d of 12 after 4 have sold',
  async (flags, input, left) => {
    const { importing, sellMugsDownTo, product, countsOf } = await stockedStore()
    sellMugsDownTo(8)
    const { code, stdout, stderr } = await importing(FILE.replace('Mug,10', 'Mug,11'), flags, {
      input,
    })
    expect([code, product('Mug').price, countsOf('Mug')]).toEqual([0, 11, [left]])
    if (left === 8)
      expect(stdout + stderr).toMatch(/1 count in the file differs .* --no-keep-stock/)
  },
)

it.each([
  [['--yes'], '', [3, 4]],
  [[], 'n\n', [3, 4]],
  [[], 'y\n', [4]],
  [['--yes', '--allow-data-loss'], '', [4]],
])('with %j and the answer %j, dropping a stocked size leaves %j', async (flags, input, counts) => {
  const { importing, countsOf } = await stockedStore()
  const { code, stdout, stderr } = await importing(WITHOUT_SMALL, flags, { input })
  expect([code, countsOf('Tee')]).toEqual([counts.length - 1, counts])
  expect(stdout + stderr).toContain('The variant S is removed, with the SKU "T-S" and a count of 3')
  expect(stdout + stderr).not.toContain('allowDataLoss')
})

it('shows where two long texts differ', async () => {
  const { importing } = await stockedStore()
  const described = (word) =>
    `handle,fieldType,plainDescription\nmug,PRODUCT,${'A fine mug. '.repeat(20)}Holds ${word}`
  await importing(described('tea'), ['--yes'])
  expect((await importing(described('coffee'), ['--dry-run'])).stdout).toMatch(
    /^~ mug: description ….*Holds tea" → ….*Holds coffee"\n/,
  )
})
