// templates.test.ts copies this beside a new shop's own purchase test, and `npm test` runs both.
import { expect, test } from '@playwright/test'
import { findPurchase } from './store'

const { TEMPLATE, SCREENSHOTS } = process.env

test.use({ javaScriptEnabled: TEMPLATE !== 'astro' })

test('the pages of a purchase fit a phone and a desk', async ({ page }) => {
  test.slow()
  async function look(name) {
    await page.waitForLoadState('networkidle')
    for (const width of [320, 1280]) {
      await page.setViewportSize({ width, height: 1100 })
      if (SCREENSHOTS)
        await page.screenshot({ path: `${SCREENSHOTS}/${TEMPLATE}-${name}-${width}.png` })
      expect.soft(await page.evaluate('document.documentElement.scrollWidth'), name).toBe(width)
    }
  }
  const { product, selection, customText } = await findPurchase()

  await page.goto('/')
  await page.locator('a[href^="/products/"]').first().waitFor()
  await look('list')
  await page.goto(`/products/${encodeURIComponent(product.slug)}?${selection.query}`)
  await look('product')
  for (const [name, text] of Object.entries(customText))
    await page.getByRole('textbox', { name }).fill(text)
  await Promise.all([
    page.waitForResponse(/add-line-items|\/api\/cart/),
    page.getByRole('button', { name: /^(Add to cart|Preorder)$/ }).click(),
  ])
  await page.goto('/cart')
  await look('cart')
  await page.getByRole('button', { name: 'Check out' }).click()
  await page.getByRole('button', { name: 'Place order' }).click()
  await page.waitForURL(/orderId=/)
  await look('thanks')
})
