import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { discountEverything, refund, shipOne } from './merchant'
import { connectToStorefront } from './shop'
import {
  addToCart,
  alertText,
  applyCode,
  button,
  cartButton,
  cartSettled,
  checkOut,
  chooseDestination,
  drawer,
  eventually,
  heading,
  link,
  logIn,
  payElsewhere,
  setStock,
  totals,
  visit,
} from './steps'

describeInBrowser('receipts', () => {
  const openShop = connectToStorefront()

  it('has the same rows and words in the cart, at checkout and on the receipt', async () => {
    const { page, sandbox } = await openShop({ guestsReadOrders: true })
    await discountEverything(sandbox, 'Spring sale', 25)
    await addToCart(page, 'canvas-tote', 4)
    await applyCode(page, 'Coupon', 'SAVE10')
    await page.getByText('Pay with a gift card').click()
    await applyCode(page, 'Gift card', 'GIFT-0001')
    await chooseDestination(page, 'United States', ' ny ')
    await page.getByRole('radio', { name: /^Express/ }).check()
    const shared = [
      ['Subtotal', '$96.00'],
      ['Spring sale', '−$24.00'],
      ['SAVE10', '−$7.20'],
      ['Delivery', '$15.00'],
      ['Tax', '$5.75'],
      ['Total', '$85.55'],
      ['Gift card', '−$25.00'],
    ]
    const rows = async () => Object.entries(await totals(page))
    await eventually(rows).toEqual([...shared, ['Left to pay', '$60.55']])
    expect(await page.locator('.line-total').textContent()).toBe('$72.00, was $96.00')

    await button(page, 'Check out').click()
    await button(page, 'Place order').waitFor()
    expect(await rows()).toEqual([...shared, ['Left to pay', '$60.55']])

    await button(page, 'Place order').click()
    await heading(page, 'Thank you for your order').waitFor()
    expect(await rows()).toEqual([...shared, ['Paid', '$60.55']])
    expect(await page.locator('.order-delivery').textContent()).toMatch(/^Express.*NY/)
  })

  it('follows an order on a plan from pending to shipped and refunded', async () => {
    const shop = await openShop()
    const { page, sandbox, sandboxUrl } = shop
    await logIn(page)
    await addToCart(page, 'enamel-bowl?Color=Blue')
    await visit(page, '/products/house-blend-coffee')
    await page.getByRole('radio', { name: /^Every month/ }).check()
    await button(page, 'Add to cart').click()
    await eventually(() => sandbox.shop.carts()[0]?.lines).toHaveLength(2)
    const orderId = await payElsewhere(shop, 'pending')
    const order = page.getByRole('article')
    const backOffice = await page.context().newPage()
    async function expectStatus(status: string) {
      await visit(page, '/login')
      await order.locator('.status').getByText(status, { exact: true }).waitFor()
      await backOffice.goto(`${sandboxUrl}/sandbox/orders`)
      await backOffice.locator('strong').getByText(status, { exact: true }).waitFor()
    }

    await visit(page, `/thank-you?orderId=${orderId}`)
    await order.getByText('Payment pending').waitFor()
    expect(await page.locator('h1').textContent()).toBe('Your order')
    expect(await totals(page)).toMatchObject({ Total: '$35.54', 'Left to pay': '$35.54' })
    const date = new Date(sandbox.shop.orders()[0]?.createdDate ?? '')
    const day = date.toLocaleDateString('en-US', { dateStyle: 'medium' })
    for (const text of [day, 'Color: Blue', 'Plan: Every month']) {
      expect(await order.textContent()).toContain(text)
    }

    sandbox.shop.payOrder(orderId)
    await shipOne(sandbox, orderId, '1Z999')
    await expectStatus('Partly shipped')
    expect(await link(order, 'Track UPS 1Z999').getAttribute('href')).toContain('1Z999')
    await order.getByText('1 × Enamel Bowl').waitFor()
    expect(await backOffice.locator('body').textContent()).toMatch(/Blue.*Plan: Every month/s)

    await refund(sandbox, orderId, '15.00')
    await expectStatus('Partly refunded')
    expect(await totals(page)).toMatchObject({ Paid: '$35.54', Refunded: '$15.00' })
    await refund(sandbox, orderId, '20.54')
    await expectStatus('Refunded')
  })

  it('orders an unpaid order again, and names what cannot be bought', async () => {
    const shop = await openShop()
    const { page, sandbox } = shop
    await logIn(page)
    await addToCart(page, 'canvas-tote', 2)
    await payElsewhere(shop, 'offline')
    await page.goto('/account')
    await page.getByText('Not paid yet').waitFor()
    expect(await totals(page)).toMatchObject({ 'Left to pay': '$57.26' })
    expect(await totals(page)).not.toHaveProperty('Paid')

    await button(page, 'Order again').click()
    await cartSettled(page)
    expect(await drawer(page).locator('output').textContent()).toBe('2')
    await button(page, 'Close cart').click()
    setStock(sandbox, 'canvas-tote', 3)
    await button(page, 'Order again').click()
    await cartButton(page, 3).waitFor()
    await button(page, 'Order again').waitFor()
    expect(await alertText(page)).toBe(
      'We added 1 item to your cart. We could not add 1 × Canvas Tote (out of stock).',
    )
  })

  it('lists an order from a second tab when the first goes Back to the account', async () => {
    const { page } = await openShop()
    await logIn(page)
    await heading(page, 'No orders yet').waitFor()
    await link(page, 'Browse the shop').click()
    const second = await page.context().newPage()
    await addToCart(second, 'stoneware-mug')
    await checkOut(second)
    await page.goBack()
    await heading(page, /^Order \d+$/).waitFor()
  })

  it('confirms no order for a made-up id, or for none', async () => {
    const { page } = await openShop({ guestsReadOrders: true })
    for (const query of ['', '?orderId=made-up', `?orderId=${crypto.randomUUID()}`]) {
      await page.goto(`/thank-you${query}`)
      await heading(page, 'We cannot show an order here').waitFor()
      expect(await page.locator('main').textContent()).not.toContain('Thank you for your order')
    }
  })
})
