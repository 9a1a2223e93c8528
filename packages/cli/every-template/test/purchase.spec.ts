import { expect, test } from '@playwright/test'
import { findPurchase, merchant } from './store'

test('a shopper buys a product', async ({ page }) => {
  const { product, selection, customText } = await findPurchase()

  await page.goto('/')
  await expect(page.locator('a[href^="/products/"]').first()).toBeVisible()

  // The query picks the choices.
  await page.goto(`/products/${encodeURIComponent(product.slug)}?${selection.query}`, {
    waitUntil: 'networkidle',
  })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(product.name)
  for (const [name, text] of Object.entries(customText)) {
    await page.getByRole('textbox', { name }).first().fill(text)
  }
  await Promise.all([
    page.waitForResponse(/add-line-items|\/api\/cart/),
    page.getByRole('button', { name: /^(Add to cart|Preorder)$/ }).click(),
  ])
  await page.waitForLoadState()

  await page.goto('/cart', { waitUntil: 'networkidle' })
  await page.getByRole('button', { name: 'Check out' }).click()
  // This is the sandbox's checkout page, which is filled in with sample details.
  await page.getByRole('button', { name: 'Place order' }).click()
  await page.waitForURL(/orderId=/)

  const orderId = new URL(page.url()).searchParams.get('orderId') ?? ''
  const { paymentStatus, lineItems = [] } = await merchant.orders.getOrder(orderId)
  expect(paymentStatus).toBe('PAID')
  expect(lineItems).toMatchObject([{ productName: { original: product.name }, quantity: 1 }])
  expect(Number(lineItems[0]?.price?.amount)).toBe(Number(selection.price.amount))
})
