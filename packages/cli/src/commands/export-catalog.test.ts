import { describe, expect, it } from 'vitest'
import { fileWith, openStore } from '../../test/run'

describe.each(['v1', 'v3'])('an export of a Catalog %s store', (catalog) => {
  it('is refused by a store in another currency, unless made without its own', async () => {
    const products = [{ handle: 'cup', name: 'Cup', price: '1500' }]
    const yen = await openStore({ catalog, products, currency: 'JPY' })
    const dollars = await openStore({ catalog, products: [] })
    const exported = async (...flags) => (await yen.run(['catalog', 'export', ...flags])).stdout
    expect(
      await dollars.run(['catalog', 'import', fileWith(await exported()), '--yes']),
    ).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(
        /^Row 2, column currency: "JPY" is not the store's currency, USD/,
      ),
    })
    expect(dollars.sandbox.catalog.products()).toEqual([])
    expect(await exported('--no-currency')).not.toMatch(/currency|JPY/)
  })

  it('keeps a third decimal and named colours through an import', async () => {
    const store = await openStore({ catalog, products: [], currency: 'KWD' })
    const imported = async (text) =>
      JSON.parse((await store.run(['catalog', 'import', fileWith(text), '--yes', '--json'])).stdout)
    const text = `handleId,fieldType,name,price,discountMode,discountValue,productOptionName1,productOptionType1,productOptionDescription1
scarf,Product,Scarf,1.235,PERCENT,10,Color,COLOR,teal:Teal;Morning mist:Mist`
    const { changes } = await imported(text)
    expect(changes.find(({ field }) => field === 'price').to).toBe('1.112')
    const { stdout } = await store.run(['catalog', 'export', '--layout', 'v1'])
    expect(stdout).toContain('#008080:Teal;#cccccc:Mist')
    expect([await imported(text), await imported(stdout)]).toMatchObject([
      { unchanged: ['scarf'] },
      { unchanged: ['scarf'] },
    ])
  })
})
