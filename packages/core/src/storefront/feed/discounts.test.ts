import { expect, it } from 'vitest'
import { openStore } from '../../../test/catalog'
import { addDiscountRule, percent } from '../../../test/discounts'
import { productFeed } from '../index'

const amountOff = (fixedAmount) => ({ discountType: 'FIXED_AMOUNT', fixedAmount })
const fixedPrice = (price) => ({ discountType: 'FIXED_PRICE', fixedPrice: price })

/** Products whose sizes differ in price. */
function open(count) {
  const products = Array.from({ length: count }, (_, index) => {
    const price = (step) => ((495 + ((index * 731) % 4000) + step * 1255) / 100).toFixed(2)
    const sizes = ['S', 'M', 'L']
    return {
      handle: `p${index}`,
      name: `P${index}`,
      price: price(0),
      options: [{ name: 'Size', choices: sizes }],
      variants: sizes.map((Size, step) => ({ choices: { Size }, price: price(step) })),
    }
  })
  return openStore({ catalog: 'v3', products })
}

/** Checks the feed's prices against each product's page, and gives the feed's requests. */
async function expectPricesOfPages({ catalog, sandbox }, every = 1) {
  const prices = new Map()
  const attributes = ({ slug }, { price }) =>
    void prices.set(slug, [...(prices.get(slug) ?? []), price])
  sandbox.clearRequests()
  await new Response(productFeed(catalog, { url: () => 'https://shop.example', attributes })).text()
  const requests = sandbox.requests.length
  for (const [slug, inFeed] of [...prices].filter((_, index) => index % every === 0)) {
    const { variants } = await catalog.getProduct({ slug })
    expect(inFeed).toEqual(variants.map(({ price }) => price))
  }
  return requests
}

it('reads 300 products under a store-wide discount in at most 15 requests', async () => {
  const store = await open(300)
  await addDiscountRule(store.sandbox, 'Spring', percent(10))
  expect(await expectPricesOfPages(store, 7)).toBeLessThanOrEqual(15)
})

it.each([
  ['an uneven percentage', [['A', percent(33.33)]]],
  ['a percentage with more decimals', [['A', percent(12.345)]]],
  ['an amount off that makes some free', [['A', amountOff('10')]]],
  ['a fixed price above some of the cheapest variants', [['A', fixedPrice('20')]]],
  [
    'two discounts',
    [
      ['A', percent(10)],
      ['B', amountOff('2')],
    ],
  ],
])("gives the pages' prices under %s", async (_, rules) => {
  const store = await open(20)
  for (const [name, effect] of rules) await addDiscountRule(store.sandbox, name, effect)
  await expectPricesOfPages(store)
})

it('tells apart two discounts of one name', async () => {
  const store = await open(20)
  const ids = store.sandbox.catalog.products().map(({ id }) => id)
  await addDiscountRule(store.sandbox, 'Sale', percent(10), ids.slice(0, 10))
  await addDiscountRule(store.sandbox, 'Sale', amountOff('3'), ids.slice(10))
  await expectPricesOfPages(store)
})
