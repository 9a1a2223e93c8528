import { discountEverything, refund, shipOne } from './merchant'
import type { Shop } from './shop'
import {
  addToCart,
  applyCode,
  button,
  cartButton,
  cartSettled,
  checkOut,
  chooseDestination,
  heading,
  holdRequests,
  link,
  logIn,
  setStock,
  submitCredentials,
  takeDown,
  visit,
} from './steps'

const LONG_NAME = 'Wolfeschlegelsteinhausenbergerdorff'

/** Walks through every page and state of the shop, and stops at each. Needs e-mail verification. */
export async function visitEveryPage(shop: Shop, stop: (name: string) => Promise<void>) {
  const { page, sandbox } = shop
  async function open(name: string, path: string, title: string | RegExp) {
    await visit(page, path)
    await heading(page, title).waitFor()
    await stop(name)
  }

  await open('catalog', '/', 'Stoneware Mug')
  await cartButton(page, 0).click()
  await heading(page, 'Your cart is empty').waitFor()
  await stop('empty-cart')
  await open('category', '/?category=sale', 'Merino Throw')
  await page.getByText('Filter', { exact: true }).click()
  await page.getByRole('checkbox', { name: /^In stock/ }).check()
  await page.locator('.grid[aria-busy=false]').waitFor()
  await stop('facets')
  await open('no-results', '/?search=zebra', /^Nothing matches/)
  await open('not-found', '/products/none', 'We could not find that')
  await open('sold-out', '/products/cast-iron-skillet', 'Cast Iron Skillet')
  await open('custom-text', '/products/leather-notebook', 'Leather Notebook')
  await open('preorder', '/products/ceramic-table-lamp', 'You may also like')
  await visit(page, '/products/house-blend-coffee')
  await page.getByRole('radio', { name: /^Every month/ }).check()
  await stop('plan')
  await visit(page, '/products/linen-shirt')
  await page.getByText('Care', { exact: true }).click()
  await page.getByRole('radio', { name: 'M', exact: true }).check()
  await button(page, 'Add to cart').click()
  await stop('variants')

  const release = await holdRequests(shop)
  await visit(page, '/?sort=name-asc')
  await page.getByText('Loading products').waitFor()
  await stop('loading')
  release()
  await page.unrouteAll()
  takeDown(sandbox)
  await page.reload()
  await heading(page, 'The products did not load').waitFor()
  await stop('failed')
  sandbox.faults.clear()

  await open('login', '/login', 'Welcome back')
  await submitCredentials(page, 'Log in', { email: 'nobody@example.com', password: 'wrong-one' })
  await page.getByRole('alert').waitFor()
  await stop('login-refused')
  await open('forgot-password', '/forgot-password', 'Reset your password')
  await open('login-failed', '/callback#error=access_denied', 'We could not log you in')
  await visit(page, '/register')
  await heading(page, 'Create an account').waitFor()
  await submitCredentials(page, 'Create account')
  await link(page, 'choose a new one').waitFor()
  await stop('register')
  await submitCredentials(page, 'Create account', {
    email: 'new@example.com',
    password: 'long-enough',
  })
  await heading(page, 'Check your e-mail').waitFor()
  await stop('verify')
  await open('thank-you-unknown', '/thank-you?orderId=unknown', 'We cannot show an order here')

  await logIn(page)
  await heading(page, 'No orders yet').waitFor()
  await page.getByText('Your details').click()
  await page.getByLabel('First name').fill(LONG_NAME)
  await button(page, 'Save').click()
  await heading(page, `Hello, ${LONG_NAME}`).waitFor()
  await stop('profile')
  await discountEverything(sandbox, 'Spring sale', 5)
  await addToCart(page, 'enamel-bowl?Color=Blue')
  await addToCart(page, 'canvas-tote', 4)
  setStock(sandbox, 'canvas-tote', 2)
  await button(page, 'Check out').click()
  await page.getByRole('alert').waitFor()
  await stop('cart-short')
  await button(page, 'Change 4 to 2').click()
  await applyCode(page, 'Coupon', 'SAVE10')
  await button(page, 'Remove coupon').waitFor()
  await page.getByText('Pay with a gift card').click()
  await applyCode(page, 'Gift card', 'GIFT-0001')
  await page.getByText('Left to pay').waitFor()
  await page.getByText('Choose delivery').click()
  await page.getByLabel('Country').scrollIntoViewIfNeeded()
  await stop('cart-destination')
  await page.getByText('Choose delivery').click()
  await chooseDestination(page, 'United States', 'NY')
  await page.getByRole('radio', { name: /^Express/ }).check()
  await cartSettled(page)
  await stop('cart')
  await checkOut(page)
  await heading(page, /^Order /).waitFor()
  await stop('thank-you')
  const orderId = sandbox.shop.orders()[0]?.id ?? ''
  await shipOne(sandbox, orderId, '1Z999AA10123456784')
  await refund(sandbox, orderId, '10.00')
  await link(page, 'Account').click()
  await heading(page, 'Your orders').waitFor()
  await button(page, 'Order again').click()
  await page.getByText('We could not add').waitFor()
  await stop('account')

  await page.context().setOffline(true)
  await cartButton(page, 1).click()
  await button(page, 'Increase quantity').click()
  await page.getByText('Not saved yet', { exact: true }).waitFor()
  await stop('cart-unsaved')
  await button(page, 'Close cart').click()
  await page.getByText('unsaved changes').waitFor()
  await link(page, 'Shop').click()
  await heading(page, 'The products did not load').waitFor()
  await stop('offline')
}
