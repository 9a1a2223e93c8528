import { describe, expect, it } from 'vitest'
import { amounts, NEW_YORK, openShop, V1, V2 } from '../../../test/commerce'
import { apportion } from './money'

/** Two mugs at 18 and a tote at 24, unless `slugs` says otherwise. */
async function cartFor({ address = NEW_YORK, coupon, currency, slugs } = {}) {
  const shop = await openShop(currency && { currency })
  const wanted = slugs ?? ['stoneware-mug', 'stoneware-mug', 'canvas-tote']
  await shop.visitor.post(V2, {
    cart: { deliveryInfo: { address } },
    catalogItems: wanted.map((slug) => shop.item(slug)),
    coupons: coupon ? [{ code: coupon }] : [],
  })
  return shop
}

const calculate = async ({ visitor }) => (await visitor.post(`${V2}/calculate`)).summary

describe('totals', () => {
  it.each([
    [undefined, { discount: '0', delivery: '5.00', tax: '5.33', total: '70.33' }],
    ['SAVE10', { discount: '6.00', delivery: '5.00', tax: '4.80', total: '63.80' }],
    ['FIVEOFF', { discount: '5.00', delivery: '5.00', tax: '4.88', total: '64.88' }],
    ['FREESHIP', { discount: '0', delivery: '0', tax: '5.33', total: '65.33' }],
  ])('with the coupon %s agree on V1, V2 and the order', async (coupon, expected) => {
    const shop = await cartFor({ coupon })
    const { priceSummary, cartId } = await calculate(shop)
    expect(amounts(priceSummary)).toMatchObject({ subtotal: '60.00', ...expected })
    const v1 = await shop.visitor.post(`${V1}/estimate-totals`)
    await shop.sandbox.shop.completeCheckout(await shop.visitor.checkoutUrl(cartId))
    const totals = [v1, ...shop.sandbox.shop.orders()].map((each) => each.priceSummary.total.amount)
    expect(totals).toEqual([expected.total, expected.total])
  })

  it.each([
    [{ country: 'US', subdivision: 'CA' }, '4.35'],
    [{ country: 'US', subdivision: 'US-OR' }, '0.00'],
    [{ country: 'GB', subdivision: 'GB-ENG' }, '12.00'],
  ])('tax %j with %s', async (address, tax) => {
    expect((await calculate(await cartFor({ address }))).priceSummary.tax.amount).toBe(tax)
  })

  it.each([
    ['JPY', '70'],
    ['KWD', '70.325'],
  ])('round to the decimals of %s', async (currency, total) => {
    expect((await calculate(await cartFor({ currency }))).priceSummary.total.amount).toBe(total)
  })

  it('hold only the parts that an estimate asks for', async () => {
    const { visitor } = await cartFor()
    const total = async (flags) =>
      (await visitor.post(`${V2}/estimate`, flags)).summary.priceSummary.total.amount
    expect(await total({})).toBe('60.00')
    expect(await total({ calculateDelivery: true })).toBe('65.00')
    expect(await total({ calculateTax: true })).toBe('65.33')
  })

  it('charge no delivery for a download', async () => {
    const summary = await calculate(await cartFor({ slugs: ['hillside-art-print'] }))
    expect(summary.priceSummary.delivery.amount).toBe('0')
    expect(summary.violations).toEqual([])
  })

  it('let a gift card pay until it is spent', async () => {
    const shop = await cartFor()
    const redeem = () =>
      shop.visitor.post(`${V2}/add-gift-card`, { giftCard: { code: 'GIFT-0001' } })
    const { cart } = await redeem()
    expect((await calculate(shop)).paymentSummary.payNow.amount).toBe('45.33')
    await shop.sandbox.shop.completeCheckout(await shop.visitor.checkoutUrl(cart.id))
    await shop.visitor.addV2(shop.item('stoneware-mug'))
    expect((await redeem()).code).toBe('INVALID_GIFT_CARD_STATUS')
  })
})

it('splits a discount without losing a cent', () => {
  expect(apportion(100n, [1n, 1n, 1n])).toEqual([33n, 34n, 33n])
  expect(apportion(5n, [0n, 7n, 0n])).toEqual([0n, 5n, 0n])
})
