import { it } from 'vitest'
import { merchantOf } from '../merchant'
import type { Shop } from '../shop'
import { addToCart, button, expectToFitPhone, link, order, textOf } from '../steps'

const NAME = 'Donaudampfschifffahrtsgesellschaftskapitänsmütze aus handgewebtem Schurwollfilz'
const CATEGORY = 'Kopfbedeckungsundbekleidungszubehörabteilung'

export const OTHER_STORE = {
  catalog: 'v1',
  currency: 'EUR',
  products: [
    { handle: 'pin', name: 'Pin', price: '10' },
    {
      handle: 'mütze',
      slug: 'mütze',
      name: NAME,
      price: '1234.50',
      categories: [CATEGORY],
      options: [{ name: 'Größe', choices: ['Klein', 'Außergewöhnlichgroßundbequem'] }],
    },
  ],
}

export function otherStoreTests(shop: Shop) {
  it('sells a product with long names and no picture, in large text on a phone', async () => {
    shop.sandbox.configure({ guestsReadOrders: true, pricesIncludeTax: true })
    const page = await shop.open('/')
    const expectToFit = () => expectToFitPhone(page, { textSize: '200%' })
    await expectToFit()
    await link(page, CATEGORY).click()
    await textOf(page, 'h1').toBe(CATEGORY)
    await expectToFit()
    await page.getByRole('link', { name: NAME }).click()
    await button(page, 'Außergewöhnlichgroßundbequem').click()
    await textOf(page, '.breadcrumbs').toBe(`Shop ${CATEGORY} ${NAME}`)
    await addToCart(page)
    await expectToFit()

    await link(page, 'Cart 1').click()
    await page.getByLabel('Deliver to').selectOption('Germany')
    await page.getByLabel('Store pickup').check()
    await textOf(page, '.totals').toBe(
      'Subtotal €1,234.50 Delivery €0.00 Tax, included in the prices €197.11 Total €1,234.50',
    )
    await expectToFit()
    await order(shop, page, 'Check out')
    await textOf(page, '.receipt').toContain(`Store pickup 1 × ${NAME} Größe: Außergewöhnlich`)
    await expectToFit()
  })

  it('shows a new price once its webhook has come', async () => {
    const page = await shop.open('/?sort=price-asc')
    await textOf(page, 'li:first-child .price').toContain('€10.00')
    await shop.withWebhooks(() => merchantOf(shop).setPriceOnV1('pin', 25))
    await shop.visit(page, '/?sort=price-asc')
    await textOf(page, 'li:first-child .price').toContain('€25.00')
  })
}
