import { it } from 'vitest'
import type { Shop } from '../shop'
import { expectToFitPhone, order, textOf } from '../steps'

export const NO_ORDER =
  'Thank you for visiting We cannot show an order here. If you have just placed one, check your e-mail for it.'

export function thankYouTests(shop: Shop) {
  it("shows a guest's order where the store allows it, and nobody else's", async () => {
    shop.sandbox.configure({ guestsReadOrders: true })
    const page = await shop.open('/products/stoneware-mug')
    const path = await order(shop, page, 'Buy now')
    await textOf(page).toMatch(/^Thank you for your order Order \d+ 1 × Stoneware Mug \$24.60/)
    await expectToFitPhone(page)

    const stranger = await shop.open(path)
    await textOf(stranger).toBe(`${NO_ORDER} Back to the shop`)
  })

  it('does not confirm an order whose payment is pending', async () => {
    shop.sandbox.configure({ guestsReadOrders: true })
    const page = await shop.open('/products/stoneware-mug')
    await order(shop, page, 'Buy now', { payment: 'pending' })
    await textOf(page).toMatch(/^Your order .* Waiting for payment/)
  })

  it('confirms nothing without an id, or for a made-up one', async () => {
    const page = await shop.open('/thank-you')
    await textOf(page).toBe(`${NO_ORDER} Back to the shop`)
    await shop.visit(page, '/thank-you?orderId=12345')
    await textOf(page).toBe(`${NO_ORDER} Back to the shop`)
  })
}
