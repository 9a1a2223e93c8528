import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import { addToCart, heading } from './steps'

describeInBrowser('the thank-you page', () => {
  const openShop = connectToStorefront()

  it('confirms no order for a made-up id, or for none', async () => {
    const { page } = await openShop({ guestsReadOrders: true })
    for (const query of ['', '?orderId=made-up', `?orderId=${crypto.randomUUID()}`]) {
      await page.goto(`/thank-you${query}`)
      await heading(page, 'We cannot show an order here').waitFor()
      expect(await page.locator('main').textContent()).not.toContain('Thank you for your order')
    }
  })

  it('confirms an order only once its payment has gone through', async () => {
    const { page, sandbox } = await openShop({ guestsReadOrders: true })
    await addToCart(page, 'stoneware-mug')
    const cartId = sandbox.shop.carts()[0]?.id ?? ''
    const { orderId } = await sandbox.shop.payCart(cartId, { payment: 'pending' })
    await page.goto(`/thank-you?orderId=${orderId}`)
    await page.getByText('Awaiting payment').waitFor()
    expect(await page.locator('h1').textContent()).toBe('Your order')

    await sandbox.shop.payOrder(orderId)
    await page.reload()
    await heading(page, 'Thank you for your order').waitFor()
    await page.getByText('Paid', { exact: true }).waitFor()
  })
})
