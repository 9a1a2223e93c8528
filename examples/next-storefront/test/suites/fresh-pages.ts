import { expect, it } from 'vitest'
import { merchantOf } from '../merchant'
import type { Shop } from '../shop'
import { jsonLd, link, textOf } from '../steps'

const PRODUCT = '/products/watering-can'
/** The catalog sorts by price from products that it keeps in memory, beside Next's cache. */
const LIST = '/?search=watering&sort=price-asc'

export function freshPageTests(shop: Shop) {
  it('shows a new price on cached pages once its webhook has come', async () => {
    const merchant = merchantOf(shop)
    await merchant.setPrice('watering-can', '10')
    const product = await shop.open(PRODUCT)
    const list = await shop.open(LIST, product.context())
    async function expectPrice(price: string) {
      await Promise.all([shop.visit(product, PRODUCT), shop.visit(list, LIST)])
      await textOf(product, '.product .price').toContain(price)
      await textOf(list, '.grid .price').toContain(price)
    }

    await merchant.setPrice('watering-can', '15')
    await expectPrice('$10.00')
    await shop.withWebhooks(() => merchant.setPrice('watering-can', '25'))
    await expectPrice('$25.00')
  })

  it('does not keep the old price that Wix gives just after the event', async () => {
    shop.sandbox.configure({ readLag: 600_000 })
    await shop.withWebhooks(() => merchantOf(shop).setPrice('watering-can', '31'))
    const shown = async () => jsonLd(await shop.html(PRODUCT), 'Product').offers.price
    expect(await shown()).toBe('25')
    shop.sandbox.clock.advance(600_000)
    expect(await shown()).toBe('25')
    await shop.skip(10_000)
    await expect.poll(shown).toBe('31')
  })

  it('leads to a new category through its parent, and back by breadcrumbs', async () => {
    await shop.html('/')
    await shop.withWebhooks(async () => {
      const merchant = merchantOf(shop)
      await merchant.addCategory('Tents', (await merchant.addCategory('Outdoors')).id)
    })
    const page = await shop.open('/')
    expect(await link(page, 'Tents').count()).toBe(0)
    await link(page, 'Outdoors').click()
    await link(page, 'Tents').click()
    await textOf(page, '.breadcrumbs').toBe('Shop Outdoors Tents')
    await link(page, 'Outdoors').click()
    await textOf(page, 'h1').toBe('Outdoors')
  })

  it('refuses an event that Wix did not sign', async () => {
    const response = await fetch(`${shop.url}/api/webhooks`, { method: 'POST', body: 'a.b.c' })
    expect(response.status).toBe(401)
  })
}
