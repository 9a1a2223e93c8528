import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  alertText,
  button,
  cartButton,
  cartSettled,
  drawer,
  heading,
  raiseQuantity,
  visit,
} from './steps'

describeInBrowser('a product page', () => {
  const openShop = connectToStorefront()

  it('buys now, shows a guest the order, and leaves the cart as it was', async () => {
    const { page, sandbox } = await openShop({ guestsReadOrders: true })
    await addToCart(page, 'stoneware-mug')
    await visit(page, '/products/canvas-tote')
    await raiseQuantity(page, 6)
    await button(page, 'Buy now').click()
    expect(await alertText(page)).toContain('Only 5 of Canvas Tote are in stock.')

    await button(page, 'Decrease quantity').click()
    await button(page, 'Buy now').click()
    await button(page, 'Place order').click()
    await heading(page, 'Thank you for your order').waitFor()
    const [order] = sandbox.shop.orders()
    expect(order?.lineItems).toMatchObject([{ quantity: 5 }])
    await heading(page, `Order ${order?.number}`).waitFor()
    await cartButton(page, 1).waitFor()
  })

  it('takes a back-in-stock request, and has info sections and related products', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/products/cast-iron-skillet')
    await page.getByLabel('E-mail me when it is back').fill('ada@example.com')
    await button(page, 'Notify me').click()
    await page.getByText('We will let you know.').waitFor()
    expect(sandbox.backInStock.requests()).toMatchObject([{ email: 'ada@example.com' }])

    await page.getByText('Care', { exact: true }).click()
    await page.getByText('dry on the heat and wipe with oil').waitFor()
    const related = page
      .getByRole('list', { name: 'Related products' })
      .getByRole('heading')
      .first()
    const name = await related.textContent()
    await related.click()
    await page.getByRole('heading', { level: 1, name: name ?? '' }).waitFor()
  })

  it('sells a plan and a preorder on Catalog V1, which needs an extra read for plans', async () => {
    const { page } = await openShop({ catalog: 'v1' })
    await page.goto('/products/house-blend-coffee')
    await page.getByRole('radio', { name: 'Every month $13.05' }).check()
    await page.getByText('Charged every month, until you cancel.').waitFor()
    await button(page, 'Add to cart').click()
    await cartSettled(page)
    await drawer(page).getByText('Plan: Every month').waitFor()
    expect(await drawer(page).locator('.line-total').textContent()).toBe('$13.05')

    await visit(page, '/products/ceramic-table-lamp')
    await page.getByText('Preorder. Ships in about three weeks').waitFor()
    await raiseQuantity(page, 20)
    await button(page, 'Preorder').click()
    await drawer(page).getByText('Only 20 can be preordered').waitFor()
  })
})
