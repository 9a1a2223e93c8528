import { describe, expect, it } from 'vitest'
import { openShop, V1, V2 } from '../../../test/commerce'

describe('completeCheckout', () => {
  async function order(details) {
    const { sandbox, visitor, item } = await openShop()
    const { cart } = await visitor.addV2(item('canvas-tote'))
    await sandbox.shop.completeCheckout(await visitor.checkoutUrl(cart.id), details)
    return sandbox.shop.orders()[0]
  }

  it('takes an address, a delivery method and a way to pay', async () => {
    const address = { country: 'GB', city: 'Leeds', addressLine: '2 Mill Lane' }
    const placed = await order({ address, deliveryCode: 'express', payment: 'offline' })
    expect(placed.recipientInfo.address).toEqual(address)
    expect(placed).toMatchObject({
      paymentStatus: 'NOT_PAID',
      priceSummary: { total: { amount: '43.80' } },
    })
  })

  it.each([
    [{ payment: 'cheque' }, 'Payment must be one of online, offline, pending'],
    [{ deliveryCode: 'pigeon' }, 'Delivery must be one of standard, express, pickup'],
    [{ address: { city: 'Leeds' } }, 'needs a country'],
  ])('refuses %j', async (details, message) => {
    await expect(order(details)).rejects.toThrow(message)
  })
})

describe('a purchase beside the current cart', () => {
  it.each([
    [
      '/ecom/v2/carts',
      'cart',
      (items) => ({ catalogItems: items, coupons: [{ code: 'FIVEOFF' }] }),
    ],
    [
      '/ecom/v1/checkouts',
      'checkout',
      (items) => ({ channelType: 'WEB', lineItems: items, couponCode: 'FIVEOFF' }),
    ],
  ])('made at %s is ordered once and leaves that cart alone', async (path, entity, body) => {
    const { sandbox, visitor, item } = await openShop()
    await visitor.addV2(item('stoneware-mug'))
    const before = await visitor.get(V2)
    const url = await visitor.checkoutUrl(
      (await visitor.post(path, body([item('canvas-tote')])))[entity].id,
    )
    await sandbox.shop.completeCheckout(url)
    await sandbox.shop.completeCheckout(url)
    expect(sandbox.shop.orders()).toMatchObject([
      {
        lineItems: [{ productName: { original: 'Canvas Tote' } }],
        priceSummary: { discount: { amount: '5.00' } },
      },
    ])
    expect(await visitor.get(V2)).toEqual(before)
  })
})

describe('a second language and currency', () => {
  const headers = { 'x-wix-linguist': 'fr|fr-fr|false|0', 'x-wix-currency': 'EUR' }

  it('show in both carts, for the calls that ask', async () => {
    const { visitor, item } = await openShop()
    const french = visitor.withHeaders(headers)
    expect((await french.addV2(item('stoneware-mug'))).cart).toMatchObject({
      customerInfo: { languageCode: 'fr', currencyCode: 'EUR' },
      businessInfo: { languageCode: 'en', currencyCode: 'USD' },
      subtotal: { amount: '18.00', convertedAmount: '16.20' },
      lineItems: [{ name: { original: 'Stoneware Mug', translated: 'Tasse en grès' } }],
    })
    expect((await french.get(V1)).cart).toMatchObject({
      conversionCurrency: 'EUR',
      subtotal: { formattedAmount: '$18.00', formattedConvertedAmount: '€16.20' },
    })
    expect((await visitor.get(V2)).cart.subtotal.convertedAmount).toBe('18.00')
  })

  it("reach the hosted checkout, which charges in the store's currency", async () => {
    const { sandbox, visitor, item } = await openShop()
    const french = visitor.withHeaders(headers)
    const url = await french.checkoutUrl((await french.addV2(item('stoneware-mug'))).cart.id)
    const page = await (await sandbox.fetch(url)).text()
    for (const text of ['lang="fr"', 'Tasse en grès', 'Commander', '€22.14', '$24.60']) {
      expect(page).toContain(text)
    }
    expect(await (await sandbox.fetch(`${url}?lang=en`)).text()).toContain('Place order')
    await sandbox.shop.completeCheckout(url)
    expect(sandbox.shop.orders()).toMatchObject([{ buyerLanguage: 'fr', currency: 'USD' }])
  })
})
