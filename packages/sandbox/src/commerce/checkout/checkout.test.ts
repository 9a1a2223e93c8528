import { describe, expect, it } from 'vitest'
import { openShop, V2 } from '../../../test/commerce'

const callbacks = {
  thankYouPageUrl: 'https://shop.example/thanks?from=checkout',
  cartPageUrl: 'https://shop.example/cart',
  postFlowUrl: 'https://shop.example/',
}

const fingerprintIn = (page) => /name="fingerprint" value="([^"]+)"/.exec(page)[1]

async function atCheckout(links = callbacks) {
  const shop = await openShop()
  const { cart } = await shop.visitor.addV2(shop.item('canvas-tote', 3))
  const url = await shop.visitor.checkoutUrl(cart.id, links)
  const { fetch } = shop.sandbox
  return {
    ...shop,
    cart,
    url,
    read: async () => (await fetch(url)).text(),
    submit: (fields = {}) => fetch(url, { method: 'POST', body: new URLSearchParams(fields) }),
    orders: shop.sandbox.shop.orders,
  }
}

describe('the hosted checkout', () => {
  it('shows the lines, the total and the ways back', async () => {
    const page = await (await atCheckout()).read()
    for (const text of ['Canvas Tote', '3 × $24.00', '$83.39', `href="${callbacks.cartPageUrl}"`]) {
      expect(page).toContain(text)
    }
  })

  it('places the order, takes the stock, ends the cart and returns with the order id', async () => {
    const { submit, orders, visitor, product, cart } = await atCheckout()
    const response = await submit({
      email: 'ada@example.com',
      country: 'gb',
      deliveryCode: 'express',
    })
    const [order] = orders()
    expect(response.status).toBe(303)
    expect(response.headers.get('location')).toBe(
      `${callbacks.thankYouPageUrl}&orderId=${order.id}`,
    )
    expect(order).toMatchObject({
      number: '10001',
      paymentStatus: 'PAID',
      buyerInfo: { email: 'ada@example.com' },
      priceSummary: { total: { amount: '101.40', formattedAmount: '$101.40' } },
    })
    expect(product('canvas-tote').variants[0].quantity).toBe(2)
    expect((await visitor.get(V2)).status).toBe(404)
    const late = await visitor.post(`/ecom/v2/carts/${cart.id}/refresh`)
    expect(late.code).toBe('CART_ALREADY_ORDERED')
  })

  it('makes one order of a double click, and shows no form afterwards', async () => {
    const { submit, orders, read } = await atCheckout()
    const [first, second] = await Promise.all([submit(), submit()])
    expect(orders()).toHaveLength(1)
    expect(second.headers.get('location')).toBe(first.headers.get('location'))
    expect(await read()).not.toContain('<form')
  })

  it('confirms the order itself when there is no thank-you page', async () => {
    const { submit, read, url } = await atCheckout({ postFlowUrl: callbacks.postFlowUrl })
    expect((await submit()).headers.get('location')).toBe(url)
    expect(await read()).toMatch(/10001[\s\S]*href="https:\/\/shop.example\/"/)
  })

  it.each([
    [{ email: 'nobody' }, 'E-mail is not a valid e-mail address'],
    [{ firstName: ' ' }, 'First name must not be empty'],
    [{ addressLine: '' }, 'Address must not be empty'],
    [{ city: ' ' }, 'City must not be empty'],
    [{ country: 'France' }, 'Country must be a two-letter country code'],
    [{ city: 'x'.repeat(201) }, 'City has length 201'],
    [{ deliveryCode: 'pigeon' }, 'Delivery must be one of'],
  ])('explains a bad field and keeps the others (%#)', async (fields, message) => {
    const { submit, orders } = await atCheckout()
    const response = await submit({ lastName: 'Lovelace', ...fields })
    const page = await response.text()
    expect(response.status).toBe(400)
    expect(page).toContain(message)
    expect(page).toContain('value="Lovelace"')
    expect(orders()).toEqual([])
  })

  it('updates the totals without ordering', async () => {
    const { submit, orders } = await atCheckout()
    expect(await (await submit({ intent: 'review', deliveryCode: 'pickup' })).text()).toContain(
      '$78.39',
    )
    expect(orders()).toEqual([])
  })

  it('asks again when the cart changed behind the page', async () => {
    const { read, submit, visitor, item, orders } = await atCheckout()
    const fingerprint = fingerprintIn(await read())
    await visitor.addV2(item('stoneware-mug'))
    expect((await submit({ fingerprint })).status).toBe(409)
    expect(orders()).toEqual([])
  })

  it.each([
    [{ deliveryCode: 'express' }, '93.39'],
    [{ country: 'DE', subdivision: '' }, '90.68'],
  ])('shows the total that %j leads to before it orders', async (change, total) => {
    const { read, submit, orders } = await atCheckout()
    const refused = await submit({ ...change, fingerprint: fingerprintIn(await read()) })
    const page = await refused.text()
    expect([refused.status, orders()]).toEqual([409, []])
    expect(page).toContain(`its total is now $${total}`)
    await submit({ ...change, fingerprint: fingerprintIn(page) })
    expect(orders()).toMatchObject([{ priceSummary: { total: { amount: total } } }])
  })

  it('needs no street for a pickup, and refuses a country without delivery', async () => {
    const { sandbox, submit, orders } = await atCheckout()
    sandbox.configure({ deliveryCountries: ['US'] })
    expect(await (await submit({ country: 'GB' })).text()).toContain(
      'Delivery to GB is not available',
    )
    await submit({ addressLine: '', city: '', deliveryCode: 'pickup' })
    expect(orders()).toMatchObject([{ shippingInfo: { code: 'pickup' } }])
  })

  it('names a line that another shopper bought first', async () => {
    const { sandbox, submit, orders, buy, newVisitor, item, url } = await atCheckout()
    await buy(await newVisitor(), item('canvas-tote', 4))
    const response = await submit()
    expect(response.status).toBe(409)
    expect(await response.text()).toContain('Canvas Tote has only 1 left.')
    await expect(sandbox.shop.completeCheckout(url)).rejects.toThrow('Canvas Tote')
    expect(orders()).toHaveLength(1)
  })

  it("shows a shopper's text as text", async () => {
    const { visitor, item, read, submit } = await atCheckout()
    await visitor.addV2(item('leather-notebook', 1, { customTextFields: { Monogram: '<u>A</u>' } }))
    await visitor.patch(V2, { cart: { note: '<u>note</u>' } })
    const form = await (await submit({ intent: 'review', city: '"><u>city' })).text()
    for (const text of ['&lt;u&gt;A', '&lt;u&gt;note', '&quot;&gt;&lt;u&gt;city']) {
      expect(form).toContain(text)
    }
    await submit({ email: '<u>a@example.com' })
    const confirmation = await read()
    expect(confirmation).toContain('&lt;u&gt;a@example.com')
    expect(form + confirmation).not.toContain('<u>')
  })

  it('is gone with its cart', async () => {
    const { sandbox, visitor, submit, url } = await atCheckout()
    await visitor.delete(V2)
    expect([(await sandbox.fetch(url)).status, (await submit()).status]).toEqual([404, 404])
    await expect(sandbox.shop.completeCheckout(url)).rejects.toThrow('No checkout')
  })
})
