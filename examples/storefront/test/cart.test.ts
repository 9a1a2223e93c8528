import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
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
  holdRequests,
  link,
  raiseQuantity,
  setStock,
  totals,
} from './steps'

describeInBrowser('the cart', () => {
  const openShop = connectToStorefront()

  it('tells of a refusal on the page when the drawer is shut by then', async () => {
    const shop = await openShop()
    const { page } = shop
    await page.goto('/products/canvas-tote')
    await raiseQuantity(page, 7)
    const release = await holdRequests(shop)
    await button(page, 'Add to cart').click()
    await button(page, 'Close cart').click()
    await page.waitForFunction(() => !history.state?.drawerOpen)
    release()
    expect(await alertText(page.getByRole('banner'))).toBe(
      'Only 5 of Canvas Tote are in stock. We added none to your cart.',
    )
    await button(page, 'Dismiss').click()
    await page.getByRole('alert').waitFor({ state: 'detached' })
  })

  it('offers delivery and pickup for an address, and keeps the choice', async () => {
    const { page } = await openShop({ deliveryCountries: ['US', 'GB'] })
    await addToCart(page, 'stoneware-mug')
    await chooseDestination(page, 'United Kingdom')
    await eventually(() => totals(page)).toMatchObject({ Delivery: '$5.00', Tax: '$3.60' })
    const pickup = page.getByRole('radio', { name: /^Store pickup/ })
    await pickup.check()
    await eventually(() => totals(page)).toMatchObject({ Delivery: '$0.00' })
    await page.reload()
    expect(await pickup.isChecked()).toBe(true)

    await button(page, 'Change address').click()
    expect(await page.getByLabel('Country').inputValue()).toBe('GB')
    const countries = await page.getByRole('option').allTextContents()
    expect(countries.filter((name) => /^(Germany|European Union)$/.test(name))).toEqual(['Germany'])
    await page.getByLabel('Country').selectOption('JP')
    await button(page, 'Show delivery options').click()
    await page.getByText('We found no options for this address').waitFor()
    await eventually(() => totals(page)).toMatchObject({ Delivery: 'At checkout' })
  })

  it('explains a line that has run short, and then one that has sold out', async () => {
    const { page, sandbox } = await openShop()
    await addToCart(page, 'canvas-tote', 4)
    setStock(sandbox, 'canvas-tote', 2)
    await button(page, 'Check out').click()
    expect(await alertText(page)).toBe('Only 2 of Canvas Tote are in stock.')
    await page.getByText('The price is for 2.').waitFor()
    expect(await page.locator('.line-total').textContent()).toBe('$48.00')
    await button(page, 'Change 4 to 2').click()
    await eventually(() => sandbox.shop.carts()[0]?.lines).toMatchObject([{ quantity: 2 }])
    await cartSettled(page)

    setStock(sandbox, 'canvas-tote', 0)
    await button(page, 'Check out').click()
    expect(await alertText(page)).toBe('Canvas Tote is sold out.')
    await drawer(page).getByText('Sold out', { exact: true }).waitFor()
    await button(page, 'Remove Canvas Tote').click()
    await heading(page, 'Your cart is empty').waitFor()
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  it('explains a refused coupon, keeps what was typed, and fits a good one at 320 px', async () => {
    const { page } = await openShop({ phone: true })
    await addToCart(page, 'stoneware-mug')
    await page.getByLabel('Coupon code').fill('EXPIRED')
    await button(page, 'Apply').click()
    expect(await alertText(page)).toBe('That coupon has expired.')
    expect(await page.getByLabel('Coupon code').inputValue()).toBe('EXPIRED')

    await applyCode(page, 'Coupon', 'FREESHIP')
    const code = drawer(page).getByText('Coupon FREESHIP', { exact: true })
    expect(await code.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0)
    await button(page, 'Remove coupon').click()
    expect(await page.getByLabel('Coupon code').inputValue()).toBe('')
  })

  it('leaves delivery and tax open, and shows what is left after a gift card', async () => {
    const { page } = await openShop()
    await addToCart(page, 'stoneware-mug', 2)
    const sums = {
      Subtotal: '$36.00',
      Delivery: 'At checkout',
      Tax: 'At checkout',
      Total: '$36.00',
    }
    expect(await totals(page)).toEqual(sums)

    await page.getByText('Pay with a gift card').click()
    await applyCode(page, 'Gift card', 'GIFT-9999')
    expect(await alertText(page)).toContain('That gift card cannot be used')
    await applyCode(page, 'Gift card', 'GIFT-0001')
    await eventually(() => totals(page)).toEqual({
      ...sums,
      'Gift card': '−$25.00',
      'Left to pay': '$11.00',
    })
    await button(page, 'Remove gift card').click()
    await eventually(() => totals(page)).toEqual(sums)
  })

  it('does not add tax that the prices include, to a cart or to an order', async () => {
    const { page } = await openShop({ pricesIncludeTax: true, guestsReadOrders: true })
    await addToCart(page, 'stoneware-mug')
    expect(await totals(page)).not.toHaveProperty('Tax')
    await checkOut(page)
    expect(await totals(page)).toEqual({
      Subtotal: '$18.00',
      Delivery: '$5.00',
      'Tax, included in the prices': '$1.47',
      Total: '$23.00',
      Paid: '$23.00',
    })
  })

  it('closes on Back, and links each line to its product', async () => {
    const { page } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await page.goBack()
    await drawer(page).waitFor({ state: 'hidden' })
    await link(page.getByLabel('Breadcrumb'), 'Shop').click()

    await cartButton(page, 1).click()
    await link(drawer(page), 'Stoneware Mug').click()
    await drawer(page).waitFor({ state: 'hidden' })
    await button(page, 'Add to cart').waitFor()
    // An open and closed drawer leaves nothing for Back to step through.
    await cartButton(page, 1).click()
    await button(page, 'Close cart').click()
    await page.waitForFunction(() => !history.state?.drawerOpen)
    await page.goBack()
    await page.getByLabel('Search products').waitFor()
    expect(await drawer(page).count()).toBe(0)
  })
})
