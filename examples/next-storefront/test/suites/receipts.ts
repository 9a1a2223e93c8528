import { expect, it } from 'vitest'
import { merchantOf } from '../merchant'
import type { Shop } from '../shop'
import {
  applyCode,
  button,
  expectToFitPhone,
  link,
  NO_ORDER,
  openAccount,
  openCartWith,
  order,
  shopAs,
  textOf,
} from '../steps'

export function receiptTests(shop: Shop) {
  it('has the rows of the cart and the checkout', async () => {
    shop.sandbox.configure({ guestsReadOrders: true })
    await merchantOf(shop).discount('Tea week', 'porcelain-teapot', 15)
    const page = await openCartWith(shop, 'porcelain-teapot')
    await applyCode(page, 'Coupon', 'save10')
    await applyCode(page, 'Gift card', 'GIFT-0001')
    await page.getByLabel('Deliver to').selectOption('United Kingdom')
    await page.getByLabel('Express').check()
    const rows =
      'Subtotal $48.00 Tea week −$7.20 SAVE10 −$4.08 Delivery $15.00 Tax $7.34 Total $59.06 Gift card −$25.00'
    await textOf(page, '.totals').toBe(`${rows} Left to pay $34.06`)
    await textOf(page, '.amount').toBe('$48.00 $40.80')
    await expectToFitPhone(page)

    await button(page, 'Check out').click()
    await button(page, 'Place order').waitFor()
    await textOf(page, '.totals').toBe(`${rows} Left to pay $34.06`)
    await button(page, 'Place order').click()
    await textOf(page, 'h1').toBe('Thank you for your order')
    await textOf(page, '.totals').toBe(`${rows} Paid $34.06`)
    await expectToFitPhone(page)
  })

  it("shows each order's state, date, options, plan and shipments", async () => {
    const member = shop.newMember()
    const buy = await shopAs(shop, member)
    const merchant = merchantOf(shop)
    await buy('enamel-bowl', { choices: { Color: 'Blue' }, payment: 'offline' })
    await buy('house-blend-coffee', { onPlan: true })
    await merchant.ship(await buy('stoneware-mug', { quantity: 3 }), 2, '1Z999')
    await merchant.refund(await buy('stoneware-mug'), '5.00')
    const { priceSummary, ...last } = await buy('stoneware-mug')
    await merchant.refund(last, priceSummary.total.amount)

    const page = await openAccount(shop, member)
    const receipt = (place) => textOf(page, `.receipt:nth-of-type(${place})`)
    const day = new Date(last.createdDate).toLocaleDateString('en-US', { dateStyle: 'long' })
    await receipt(1).toContain(`Order ${last.number} Refunded ${day}`)
    await receipt(1).toMatch(/Total \$24.60 Paid \$24.60 Refunded \$24.60$/)
    await receipt(2).toMatch(/Partly refunded .* Paid \$24.60 Refunded \$5.00$/)
    await receipt(3).toMatch(/Partly shipped .* 3 × Stoneware Mug .* Sent .* 2 × Stoneware Mug/)
    expect(await link(page, 'Track UPS 1Z999').getAttribute('href')).toContain('1Z999')
    await receipt(4).toMatch(/^Order \d+ Paid .* House Blend Coffee Plan: Every month/)
    await receipt(5).toMatch(
      /Not paid yet .* Enamel Bowl Color: Blue .* Total (\S+) Left to pay \1$/,
    )
    expect(await shop.html('/account', page)).toContain('Partly refunded')
    await expectToFitPhone(page)
  })

  it('does not thank for a pending payment, and shows nobody else the order', async () => {
    shop.sandbox.configure({ guestsReadOrders: true })
    const page = await shop.open('/products/stoneware-mug')
    const path = await order(shop, page, 'Buy now', { payment: 'pending' })
    await textOf(page).toMatch(/^Your order Order \d+ Payment pending/)

    const stranger = await shop.open(path)
    await textOf(stranger).toBe(`${NO_ORDER} Back to the shop`)
    for (const query of ['', '?orderId=12345']) {
      await shop.visit(stranger, `/thank-you${query}`)
      await textOf(stranger).toBe(`${NO_ORDER} Back to the shop`)
    }
  })
}
