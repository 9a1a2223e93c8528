import type { Shop } from './shop'
import {
  addToCart,
  button,
  cartButton,
  cartSettled,
  checkOut,
  heading,
  link,
  logIn,
  submitCredentials,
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
  await open('no-results', '/?search=zebra', /^Nothing matches/)
  await open('not-found', '/products/none', 'We could not find that')
  await open('sold-out', '/products/cast-iron-skillet', 'Cast Iron Skillet')
  await open('custom-text', '/products/leather-notebook', 'Leather Notebook')
  await page.goto('/products/linen-shirt')
  await page.getByRole('radio', { name: 'M', exact: true }).check()
  await button(page, 'Add to cart').click()
  await stop('variants')

  sandbox.configure({ latency: 5000 })
  await page.goto('/')
  await page.getByText('Loading products').waitFor()
  await stop('loading')
  sandbox.configure({ latency: 0 })
  sandbox.faults.add({ path: /products/, status: 500, times: 100 })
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
  await open('thank-you-guest', '/thank-you?orderId=unknown', 'Thank you for your order')

  await logIn(page)
  await heading(page, 'No orders yet').waitFor()
  await stop('account-empty')
  await addToCart(page, 'stoneware-mug')
  await addToCart(page, 'canvas-tote')
  await page.getByLabel('Coupon code').fill('SAVE10')
  await button(page, 'Apply').click()
  await page.getByText('Discount').waitFor()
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
