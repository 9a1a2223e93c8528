import { describe, expect, it } from 'vitest'
import { amounts, NEW_YORK, openShop, V1, V2 } from '../../test/commerce'

const lineId = (number) => `00000000-0000-0000-0000-00000000000${number}`
const idsOf = ({ cart }) => cart.lineItems.map((line) => line.id)
const codesOf = ({ summary }) => summary.violations.map(({ code }) => code)

describe('what live stores answer', () => {
  it.each(['addV1', 'addV2'])('numbers the lines of every cart from 1 (%s)', async (add) => {
    const { sandbox, visitor, item } = await openShop()
    const first = await visitor[add](item('stoneware-mug'), item('canvas-tote'))
    expect(idsOf(first)).toEqual([lineId(1), lineId(2)])
    await visitor.post(`${V2}/remove-line-items`, { lineItemIds: [lineId(2)] })
    expect(idsOf(await visitor[add](item('canvas-tote')))).toEqual([lineId(1), lineId(3)])
    await sandbox.shop.payCart(first.cart.id)
    expect(idsOf(await visitor[add](item('canvas-tote')))).toEqual([lineId(1)])
  })

  it('joins references whose keys come in another order', async () => {
    const { visitor, item } = await openShop()
    const customTextFields = { Monogram: 'A' }
    const answer = await visitor.addV2(
      item('leather-notebook', 1, { customTextFields, options: {} }),
      item('leather-notebook', 1, { options: {}, customTextFields }),
    )
    expect(idsOf(answer)).toEqual([lineId(1)])
  })

  it('leaves the picture out of an add, and with cartPictures off out of a read', async () => {
    const { sandbox, visitor, item } = await openShop()
    const pictureOf = ({ cart }) => cart.lineItems[0].attributes.image?.url
    expect(pictureOf(await visitor.addV2(item('stoneware-mug')))).toBeUndefined()
    expect(pictureOf(await visitor.get(V2))).toContain('/media/')
    sandbox.configure({ cartPictures: false })
    expect(pictureOf(await visitor.get(V2))).toBeUndefined()
  })

  it('can refuse an add with 200 and a short line', async () => {
    const { visitor, newVisitor, item } = await openShop({ refusedAdds: 'line' })
    const { cart } = await visitor.addV2(item('canvas-tote', 7), item('cast-iron-skillet'))
    expect(cart.lineItems).toMatchObject([
      {
        status: 'PARTIALLY_IN_STOCK',
        quantityInfo: { requestedQuantity: 7, confirmedQuantity: 5 },
      },
      { status: 'OUT_OF_STOCK', quantityInfo: { confirmedQuantity: 0 } },
    ])
    const [line] = (await (await newVisitor()).addV1(item('cast-iron-skillet'))).cart.lineItems
    expect([line.quantity, line.availability]).toEqual([0, {}])
  })

  it('picks a delivery method, and reports an address that has none', async () => {
    const { visitor, item } = await openShop({ deliveryCountries: ['US'] })
    await visitor.addV2(item('stoneware-mug'))
    async function calculateFor(address) {
      await visitor.patch(V2, { cart: { deliveryInfo: { address } } })
      return visitor.post(`${V2}/calculate`)
    }
    expect(codesOf(await calculateFor(undefined))).toEqual([
      'MISSING_DELIVERY_ADDRESS',
      'MISSING_DELIVERY_METHOD',
    ])
    const near = await calculateFor(NEW_YORK)
    expect([near.summary.deliverySummary.method.code, codesOf(near)]).toEqual(['standard', []])

    const far = await calculateFor({ country: 'AQ' })
    expect([far.status, codesOf(far)]).toEqual([200, ['MISSING_DELIVERY_METHOD']])
    expect(far.summary).not.toHaveProperty('deliverySummary')
    expect(amounts(far.summary.priceSummary)).toMatchObject({ delivery: '0', total: '18.00' })
    const v1 = await visitor.post(`${V1}/estimate-totals`)
    expect(v1).not.toHaveProperty('shippingInfo')
    expect(v1.calculationErrors).toHaveProperty('generalShippingCalculationError')
  })

  it('takes tax out of prices that include it, and adds none', async () => {
    const { sandbox, visitor, item } = await openShop({ pricesIncludeTax: true })
    await visitor.addV2(item('canvas-tote'))
    await visitor.patch(V2, { cart: { deliveryInfo: { address: { country: 'GB' } } } })
    const { cart, summary } = await visitor.post(`${V2}/calculate`)
    expect(cart.taxInfo.pricesIncludeTax).toBe(true)
    expect(amounts(summary.priceSummary)).toMatchObject({ tax: '0.00', total: '29.00' })
    expect(summary.taxSummary.taxes).toMatchObject([
      { amount: { amount: '4.00' }, taxableAmount: { amount: '20.00' } },
    ])
    await sandbox.shop.payCart(cart.id)
    const [order] = sandbox.shop.orders()
    expect(order.taxIncludedInPrices).toBe(true)
    expect(amounts(order.priceSummary)).toMatchObject({ tax: '4.00', total: '29.00' })
  })

  it("takes a gift card off V1's total, and not off V2's", async () => {
    const { visitor, item } = await openShop()
    await visitor.addV2(item('stoneware-mug', 3))
    await visitor.post(`${V2}/add-gift-card`, { giftCard: { code: 'GIFT-0001' } })
    const { summary } = await visitor.post(`${V2}/calculate`)
    expect(summary.priceSummary.total.amount).toBe('54.00')
    expect(summary.paymentSummary.payNow.amount).toBe('29.00')
    expect((await visitor.post(`${V1}/estimate-totals`)).priceSummary.total.amount).toBe('29.00')
  })
})

describe('a cart that is ended elsewhere', () => {
  it.each([
    ['payCart', 1],
    ['deleteCart', 0],
  ])('is gone after %s', async (control, orders) => {
    const { sandbox, visitor, item } = await openShop()
    const { cart } = await visitor.addV2(item('stoneware-mug'))
    await sandbox.shop[control](cart.id)
    expect(await visitor.get(V2)).toMatchObject({ status: 404, code: 'CURRENT_CART_NOT_FOUND' })
    expect(sandbox.shop.orders()).toHaveLength(orders)
    await expect(async () => sandbox.shop[control](cart.id)).rejects.toThrow('No open cart')
  })
})
