import type { Shop } from './shop'
import {
  addToCart,
  applyCode,
  button,
  cartButton,
  cartSettled,
  checkOut,
  heading,
  link,
  logIn,
  setStock,
  submitCredentials,
  takeDown,
} from './steps'

/** Walks through every page and state of the shop, and stops at each. Needs e-mail verification. */
export async function visitEveryPage(
  { page, sandbox }: Shop,
  stop: (name: string) => Promise<void>,
) {
  async function open(name: string, path: string, title: string | RegExp) {
    await page.goto(path)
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
  await page.goto('/products/house-blend-coffee')
  await page.getByRole('radio', { name: /^Every month/ }).check()
  await stop('plan')
  await page.goto('/products/linen-shirt')
  await page.getByText('Care', { exact: true }).click()
  await page.getByRole('radio', { name: 'M', exact: true }).check()
  await button(page, 'Add to cart').click()
  await stop('variants')

  sandbox.configure({ latency: 5000 })
  await page.goto('/')
  await page.getByText('Loading products').waitFor()
  await stop('loading')
  sandbox.configure({ latency: 0 })
  takeDown(sandbox)
  await open('failed', '/', 'The products did not load')
  sandbox.faults.clear()

  await open('login', '/login', 'Welcome back')
  await submitCredentials(page, 'Log in', { email: 'nobody@example.com', password: 'wrong-one' })
  await page.getByRole('alert').waitFor()
  await stop('login-refused')
  await open('forgot-password', '/forgot-password', 'Reset your password')
  await open('login-failed', '/callback#error=access_denied', 'We could not log you in')
  await open('register', '/register', 'Create an account')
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
  await page.getByLabel('Phone').waitFor()
  await stop('profile')
  await addToCart(page, 'stoneware-mug')
  await addToCart(page, 'canvas-tote', 4)
  setStock(sandbox, 'canvas-tote', 2)
  await button(page, 'Check out').click()
  await page.getByRole('alert').waitFor()
  await stop('cart-short')
  await button(page, 'Change 4 to 2').click()
  await applyCode(page, 'Coupon', 'SAVE10')
  await page.getByText('Discount').waitFor()
  await page.getByText('Pay with a gift card').click()
  await applyCode(page, 'Gift card', 'GIFT-0001')
  await page.getByText('Left to pay').waitFor()
  await cartSettled(page)
  await stop('cart')
  await checkOut(page)
  await heading(page, /^Order /).waitFor()
  await stop('thank-you')
  await link(page, 'Account').click()
  await heading(page, 'Your orders').waitFor()
  await heading(page, /^Order /).waitFor()
  await stop('account')
  await page.context().setOffline(true)
  await page.getByText('You are offline').waitFor()
  await link(page, 'Shop').click()
  await heading(page, 'The products did not load').waitFor()
  await stop('offline')
}
