import { expect, it } from 'vitest'
import type { Shop } from '../shop'
import { addToCart, button, heading, link, logIn, logOut, order, textOf } from '../steps'

export function purchaseTests(shop: Shop) {
  it('sells to a guest, whose cart the server renders too', async () => {
    const page = await shop.open('/?search=bowl')
    await page.getByRole('link', { name: /Enamel Bowl/ }).click()
    expect(await button(page, 'Choose Color').isDisabled()).toBe(true)
    await button(page, 'Blue').click()
    await page.locator('article img[src*=blue]').evaluate((image) => image.decode())
    await addToCart(page)

    expect(await shop.html('/cart', page)).toContain('>Enamel Bowl</a>')
    expect(await shop.html('/cart')).toContain('Your cart is empty')
    await shop.visit(page, '/cart')
    expect(await link(page, 'Enamel Bowl').getAttribute('href')).toBe('/products/enamel-bowl')
    await button(page, 'More').click()
    await textOf(page).toContain('Total $30.00 Checkout adds any delivery and tax.')
    await button(page, 'Check out').click()
    await button(page, 'Place order').click()
    await heading(page, 'Thank you for visiting').waitFor()
    expect(shop.sandbox.shop.orders()).toMatchObject([
      { lineItems: [{ quantity: 2, productName: { original: 'Enamel Bowl' } }] },
    ])
    await link(page, 'Cart').click()
    await page.getByText('Your cart is empty').waitFor()
  })

  it('logs in with the cart kept, shows the order, and logs out', async () => {
    const member = shop.newMember()
    const page = await shop.open('/products/stoneware-mug')
    await addToCart(page)
    await logIn(shop, page, member)
    expect(page.url()).toBe(`${shop.url}/products/stoneware-mug`)
    // Scripts can read no token: only the mark by which tabs notice a new session.
    expect(await page.evaluate(() => document.cookie)).toMatch(/^handcart\.changed=\w+$/)
    const { [`handcart.${shop.sandbox.clientId}.cart`]: edits = '', ...others } =
      await page.evaluate(() => ({ ...localStorage }))
    expect(others).toEqual({})
    expect(edits).not.toMatch(/token/i)

    await link(page, 'Cart 1').click()
    await order(shop, page, 'Check out')
    const { number } = shop.sandbox.shop.orders().at(-1)
    const summary = `Order ${number} Paid`
    await textOf(page).toContain(`Thank you for your order ${summary}`)
    await textOf(page, '.rows').toBe('1 × Stoneware Mug $18.00')
    await link(page, 'Account').click()
    await textOf(page).toContain(`Logged in as ${member.email} ${summary}`)

    await logOut(shop, page)
    expect(await shop.html('/account', page)).not.toContain(member.email)
  })
}
