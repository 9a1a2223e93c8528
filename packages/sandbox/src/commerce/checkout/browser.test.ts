import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest'
import { describeInBrowser, launchBrowser } from '../../../../../test/browser'
import { openShop, V2 } from '../../../test/commerce'

describeInBrowser('the hosted checkout in a browser', () => {
  let browser: Awaited<ReturnType<typeof launchBrowser>>
  beforeAll(async () => {
    browser = await launchBrowser()
  }, 60_000)
  afterAll(() => browser?.close())

  it.each([360, 1200])('fits %i pixels, and orders only at the total on screen', async (width) => {
    const { sandbox, visitor, item } = await openShop()
    const { url, close } = await sandbox.listen()
    onTestFinished(close)
    const monogram = { customTextFields: { Monogram: '<b>A & B</b>' } }
    await visitor.addV2(item('stoneware-mug', 2), item('leather-notebook', 1, monogram))
    await visitor.patch(V2, { cart: { note: 'x'.repeat(200) } })
    const { cart } = await visitor.post(`${V2}/add-coupon`, { coupon: { code: 'SAVE10' } })

    const page = await browser.newPage({ viewport: { width, height: 800 } })
    await page.goto(await visitor.checkoutUrl(cart.id, { postFlowUrl: url, cartPageUrl: url }))
    await page.getByText('Monogram: <b>A & B</b>').waitFor()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)

    await page.getByLabel('Express').check()
    await page.getByRole('button', { name: 'Place order' }).click()
    await page.getByRole('alert').getByText('its total is now $83.60').waitFor()
    await page.getByRole('row', { name: 'Total $83.60' }).waitFor()
    expect(sandbox.shop.orders()).toEqual([])

    await page.getByLabel('Address').fill('')
    await page.getByRole('button', { name: 'Place order' }).click()
    await page.getByRole('alert').getByText('Address must not be empty').waitFor()
    await page.getByLabel('Address').fill('2 Mill Lane')
    await page.getByLabel('Pay on delivery').check()
    await page.getByRole('button', { name: 'Place order' }).click()
    await page.getByRole('heading', { name: 'Thank you' }).waitFor()
    expect(sandbox.shop.orders()).toMatchObject([
      { paymentStatus: 'NOT_PAID', priceSummary: { total: { amount: '83.60' } } },
    ])
    await page.close()
  })
})
