import { describe, expect, it } from 'vitest'
import { errorOf, openCatalog, V3 } from '../../../test/catalog'
import { STORES_APP_ID } from '../store-types'

const RULES = '/ecom/v1/discount-rules'
const HOUR = 3_600_000
const everything = {
  id: 'all',
  type: 'CATALOG_ITEM',
  catalogItemFilter: { catalogAppId: STORES_APP_ID },
}

function ruleOf(discount, scope: object = everything, more = {}) {
  const value = {
    targetType: 'SPECIFIC_ITEMS',
    specificItemsInfo: { scopes: [scope] },
    ...discount,
  }
  return { discountRule: { name: 'Sale', active: true, discounts: { values: [value] }, ...more } }
}

const tenPercent = { discountType: 'PERCENTAGE', percentage: 10 }

async function open(catalog) {
  const shop = await openCatalog({ catalog })
  async function priceInCart(slug) {
    const catalogReference = { appId: STORES_APP_ID, catalogItemId: shop.idOf(slug) }
    await shop.sendAsVisitor('DELETE', '/ecom/v2/carts/current')
    const { body } = await shop.visitor('/ecom/v2/carts/current/add-line-items', {
      catalogItems: [{ catalogReference, quantity: 1 }],
    })
    return Number(body.cart.lineItems[0].pricing.unitPrice.amount)
  }
  return { ...shop, priceInCart }
}

describe.each(['v1', 'v3'])('discount rules on %s', (catalog) => {
  it('stack in the cart, each within its scope', async () => {
    const { merchant, priceInCart, seeded } = await open(catalog)
    const params = { collectionIds: seeded[0].collectionIds }
    await merchant(RULES, ruleOf(tenPercent))
    await merchant(
      RULES,
      ruleOf(
        { discountType: 'FIXED_AMOUNT', fixedAmount: '2' },
        { type: 'CUSTOM_FILTER', customFilter: { appId: STORES_APP_ID, params } },
      ),
    )
    expect([await priceInCart('stoneware-mug'), await priceInCart('canvas-tote')]).toEqual([
      14.2, 21.6,
    ])
  })

  it('apply only while active and within their time', async () => {
    const { merchant, send, priceInCart, sandbox } = await open(catalog)
    const start = new Date(sandbox.clock.now() + HOUR).toISOString()
    const { discountRule } = (
      await merchant(RULES, ruleOf(tenPercent, everything, { activeTimeInfo: { start } }))
    ).body
    expect([discountRule.status, await priceInCart('stoneware-mug')]).toEqual(['PENDING', 18])
    sandbox.clock.advance(HOUR)
    expect(await priceInCart('stoneware-mug')).toBe(16.2)
    await send('PATCH', `${RULES}/${discountRule.id}`, {
      discountRule: { revision: '1', active: false },
    })
    expect(await priceInCart('stoneware-mug')).toBe(18)
  })
})

it('shows a rule beside the unchanged price, and keeps rules from shoppers', async () => {
  const { merchant, visitor } = await open('v3')
  await merchant(RULES, ruleOf(tenPercent))
  const { product } = (await visitor(`${V3}/slug/stoneware-mug?fields=DISCOUNT_INFO`)).body
  expect(product.variantsInfo.variants[0].price).toEqual({
    actualPrice: { amount: '18' },
    priceAfterDiscount: { amount: '16.2' },
  })
  expect((await visitor(`${RULES}/query`, {})).status).toBe(403)
  expect(errorOf(await merchant(RULES, ruleOf(tenPercent, everything, { trigger: {} })))).toEqual([
    501,
    'NOT_MODELLED',
  ])
})
