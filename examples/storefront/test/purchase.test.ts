import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  applyCode,
  button,
  cartButton,
  checkOut,
  drawer,
  eventually,
  heading,
  link,
} from './steps'

describeInBrowser('buying', () => {
  const openShop = connectToStorefront()

  it('goes from the grid to an order, with Cart V1 gone', async () => {
    const { page, sandbox } = await openShop({ cartV1: false })
    await page.goto('/')
    await link(page, /^Enamel Bowl/).click()
    await button(page, 'Add to cart').click()
    expect(await page.getByRole('alert').textContent()).toBe('Still needed: Color.')

    const photo = page.locator('.gallery > img')
    await page.getByRole('radio', { name: 'Red' }).check()
    const redPhoto = await photo.getAttribute('src')
    expect(await page.locator('.product .price').textContent()).toBe('$20.00')
    await page.getByRole('radio', { name: 'Blue' }).check()
    expect(await page.locator('.product .price').textContent()).toBe('$15.00, was $25.00')
    expect(await photo.getAttribute('src')).not.toBe(redPhoto)

    await button(page, 'Add to cart').click()
    await button(drawer(page), 'Increase quantity').click()
    await applyCode(page, 'Coupon', 'SAVE10')
    await eventually(() => drawer(page).locator('.total dd').textContent()).toBe('$27.00')

    await page.reload()
    await drawer(page).getByText('Color: Blue').waitFor()
    await drawer(page).getByText('Coupon SAVE10').waitFor()

    // The sandbox refuses a guest their own order, and the page does without it.
    await checkOut(page)
    await cartButton(page, 0).waitFor()
    await heading(page, 'We cannot show an order here').waitFor()
    expect(await page.getByRole('alert').count()).toBe(0)
    expect(sandbox.shop.orders()).toMatchObject([
      {
        lineItems: [{ productName: { original: 'Enamel Bowl' }, quantity: 2 }],
        priceSummary: { subtotal: { amount: '30.00' }, discount: { amount: '3.00' } },
      },
    ])
  })

  it('shows an empty cart when the shopper goes Back after paying', async () => {
    const { page } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await checkOut(page)
    await page.goBack()
    await page.goBack()
    await heading(drawer(page), 'Your cart is empty').waitFor()
  })

  it('frees the button and reads the cart again when Back restores the page as it was', async () => {
    const { page, sandbox, sandboxUrl } = await openShop()
    await addToCart(page, 'stoneware-mug')
    // Playwright turns the back/forward cache off. An empty answer leaves the page alive as it does.
    const visits: string[] = []
    await page.route(`${sandboxUrl}/**`, (route) => {
      if (!route.request().isNavigationRequest()) return route.continue()
      visits.push(route.request().url())
      return route.fulfill({ status: 204 })
    })
    const restore = () =>
      page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })))

    await button(page, 'Check out').click()
    await eventually(() => visits).toHaveLength(1)
    await button(page, 'Opening checkout…').waitFor()
    await restore()
    await button(page, 'Check out').waitFor()

    await sandbox.shop.completeCheckout(visits[0] ?? '')
    await restore()
    await heading(drawer(page), 'Your cart is empty').waitFor()
  })

  it("opens the drawer from checkout's link back to the cart", async () => {
    const { page } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await button(page, 'Check out').click()
    await link(page, 'Back to cart').click()
    await heading(drawer(page), 'Stoneware Mug').waitFor()
    await button(page, 'Close cart').click()
    await heading(page, 'Canvas Tote').waitFor()
    expect(new URL(page.url()).pathname).toBe('/')
  })
})
