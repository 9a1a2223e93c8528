import { describe, expect, it } from 'vitest'
import { mug, openManager, VERSIONS } from '../../../test/manager'

const gift = {
  handle: 'gift',
  name: 'Gift',
  price: '5.00',
  seo: { title: 'A gift', description: 'For anyone' },
  categories: [
    { name: 'Staff', slug: 'staff', visible: false },
    { name: 'Small', slug: 'small', parent: 'Gifts' },
  ],
  modifiers: [
    { name: 'Wrap', mandatory: true, choices: ['None', { name: 'Paper', surcharge: '2.50' }] },
    { name: 'Card', mandatory: false, maxLength: 80, surcharge: '1.00' },
  ],
}

it('carries hidden and nested categories, surcharges and SEO to a V3 store', async () => {
  const [from, to] = [await openManager('v3'), await openManager('v3')]
  await from.manager.sync([gift])
  expect(await to.manager.sync(from.manager.export())).toMatchObject({ failed: [], warnings: [] })
  expect(await to.exported()).toEqual(await from.exported())
  expect(await to.draftOf('gift')).toMatchObject(gift)

  await to.manager.sync([
    {
      handle: 'gift',
      seo: { title: null },
      modifiers: [{ name: 'Wrap', choices: [{ name: 'Paper', surcharge: null }] }],
    },
  ])
  const { seo, modifiers } = await to.draftOf('gift')
  expect([seo, modifiers[0].choices]).toEqual([{ description: 'For anyone' }, ['Paper']])
})

it('keeps a category hidden on V1, and names what V1 cannot hold', async () => {
  const { manager, draftOf } = await openManager('v1')
  const { warnings } = await manager.sync([gift])
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('text fields'),
    expect.stringContaining('no surcharges'),
    'Catalog V1 cannot put "Small" inside "Gifts"',
  ])
  expect(await draftOf('gift')).toMatchObject({
    seo: gift.seo,
    categories: [gift.categories[0], 'Small'],
  })
})

describe.each(VERSIONS)('from %s', (version) => {
  it('names the plans, videos and pictures of choices that each product leaves behind', async () => {
    const [from, to] = [await openManager(version, {}), await openManager('v3')]
    const drafts = (await from.exported()).filter(({ notCopied, digital }) => notCopied && !digital)
    const named = (await to.manager.plan(drafts)).warnings.filter(
      ({ field }) => field === 'notCopied',
    )
    expect(named.map(({ handle }) => handle)).toEqual(drafts.map(({ handle }) => handle))
    for (const feature of ['subscription plans', 'videos', 'pictures of choices']) {
      expect(named.map(({ message }) => message).join()).toContain(feature)
    }
  })

  it('says that a category which the store has stays public', async () => {
    const { manager } = await openManager(version, {
      products: [{ ...mug, categories: ['Staff'] }],
    })
    expect(
      (await manager.plan([{ handle: 'mug', categories: [gift.categories[0]] }])).warnings,
    ).toMatchObject([{ field: 'categories', message: expect.stringContaining('it is public') }])
  })

  it.each([[[]], [[mug]]])('refuses yen in a dollar store', async (products) => {
    const from = await openManager(version, {
      currency: 'JPY',
      products: [{ handle: 'cap', name: 'Cap', price: '1500' }],
    })
    const to = await openManager(version, { products })
    expect((await to.manager.sync(from.manager.export())).failed).toMatchObject([
      {
        field: 'currency',
        message: 'currency is JPY, and the store sells in USD. Convert the prices first',
      },
    ])
    const plan = await from.manager.plan([{ handle: 'hat', name: 'Hat', price: '1500' }])
    await expect(to.manager.apply(plan)).rejects.toThrow('in JPY, and this one sells in USD')
    expect(to.sandbox.catalog.products()).toHaveLength(products.length)
  })
})

it('refuses a currency that it cannot check', async () => {
  const { manager, sandbox } = await openManager('v3')
  sandbox.faults.add({ path: /site-properties/, status: 403, times: Infinity })
  expect(await manager.sync([{ ...gift, currency: 'USD' }, mug])).toMatchObject({
    created: ['mug'],
    failed: [{ field: 'currency' }],
  })
})
