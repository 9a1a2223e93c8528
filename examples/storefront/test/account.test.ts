import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { serveStorefront } from './shop'
import {
  addToCart,
  button,
  cartButton,
  checkOut,
  drawer,
  eventually,
  heading,
  link,
  logIn,
  MEMBER,
  submitCredentials,
} from './steps'

const NEWCOMER = { email: 'ada@example.com', password: 'a-long-password' }

describeInBrowser('accounts', () => {
  const openShop = serveStorefront()

  it("logs in on the hosted page with one exchange, and brings the guest's cart along", async () => {
    const { page, sandbox, sandboxUrl } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await page.goto('/login')
    await button(page, 'Use the hosted login page').click()
    await page.waitForURL(`${sandboxUrl}/**`)
    sandbox.clearRequests()
    await submitCredentials(page, 'Log in')

    await page.waitForURL('/account')
    await page.getByText(MEMBER.email).waitFor()
    await cartButton(page, 1).waitFor()
    const exchanges = sandbox.requests.filter(({ body }) =>
      JSON.stringify(body ?? '').includes('authorization_code'),
    )
    expect(exchanges).toHaveLength(1)
  })

  it('logs in by password through the frame, without leaving the page', async () => {
    const { page } = await openShop()
    await page.goto('/login')
    let loads = 0
    page.on('load', () => loads++)
    await submitCredentials(page, 'Log in', { ...MEMBER, password: 'not-this-one' })
    expect(await page.getByRole('alert').textContent()).toContain('do not match')
    expect(await page.getByLabel('E-mail').inputValue()).toBe(MEMBER.email)

    const framed = page.waitForEvent('frameattached')
    await submitCredentials(page, 'Log in')
    await framed
    await heading(page, 'Your orders').waitFor()
    expect(loads).toBe(0)
    expect(await page.locator('iframe').count()).toBe(0)
    await page.reload()
    await page.getByText(MEMBER.email).waitFor()
  })

  it('registers, and verifies with the second code after a wrong one', async () => {
    const { page, sandbox } = await openShop({ emailVerification: true })
    await page.goto('/register')
    await page.getByLabel('First name').fill('Ada')
    await submitCredentials(page, 'Create account', MEMBER)
    expect(await page.getByRole('alert').textContent()).toContain('already an account')
    await submitCredentials(page, 'Create account', NEWCOMER)
    await page.getByLabel('Verification code').fill('0')
    await button(page, 'Confirm').click()
    await page.getByRole('alert').waitFor()

    await button(page, 'Send a new code').click()
    await page.getByText('We have sent you a new code').waitFor()
    await page.getByLabel('Verification code').fill(sandbox.mailbox[1]?.code ?? '')
    await button(page, 'Confirm').click()
    await heading(page, 'Hello, Ada').waitFor()
  })

  it("tells a new member to wait for the owner's approval", async () => {
    const { page } = await openShop({ ownerApproval: true })
    await page.goto('/register')
    await submitCredentials(page, 'Create account', NEWCOMER)
    await heading(page, 'Your account awaits approval').waitFor()
  })

  it('resets a forgotten password', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/login')
    await link(page, 'Forgot your password?').click()
    await heading(page, 'Reset your password').waitFor()
    await page.getByLabel('E-mail').fill(MEMBER.email)
    await button(page, 'Send the link').click()
    await page.getByText('a link is on its way').waitFor()

    await page.goto(sandbox.mailbox[0]?.link ?? '')
    await page.getByLabel('password').fill('a-new-password')
    await button(page, 'Save password').click()
    await heading(page, 'Welcome back').waitFor()
    await submitCredentials(page, 'Log in', { ...MEMBER, password: 'a-new-password' })
    await heading(page, 'Your orders').waitFor()
  })

  it('lists an order, and after logout shows the next member none of it', async () => {
    const { page, sandbox } = await openShop()
    sandbox.members.add(NEWCOMER)
    await logIn(page)
    await addToCart(page, 'stoneware-mug')
    await checkOut(page)
    await addToCart(page, 'canvas-tote')
    await page.goto('/account')
    await heading(page, `Order ${sandbox.shop.orders()[0]?.number}`).waitFor()

    await button(page, 'Log out').click()
    await page.waitForURL('/')
    await cartButton(page, 0).waitFor()
    await link(page, 'Log in').click()
    // The hosted session has ended too, so its page asks for a password again.
    await button(page, 'Use the hosted login page').click()
    await page.waitForURL(/127\.0\.0\.1/)
    await submitCredentials(page, 'Log in', NEWCOMER)
    await heading(page, 'No orders yet').waitFor()
    await cartButton(page, 0).waitFor()
  })

  it('logs out while the platform cannot be reached', async () => {
    const { page, sandbox } = await openShop()
    await logIn(page)
    sandbox.faults.add({ path: /./, status: 503, times: 100 })
    await button(page, 'Log out').click()
    await heading(page, 'Welcome back').waitFor()
    await page.goto('/account')
    await heading(page, 'Welcome back').waitFor()
  })

  it.each([false, true])(
    "adds a guest's cart to the member's, once (platform merges: %s)",
    async (mergeCartsAtLogin) => {
      const { page } = await openShop({ mergeCartsAtLogin })
      await logIn(page)
      await addToCart(page, 'canvas-tote')
      await page.goto('/account')
      await button(page, 'Log out').click()
      await page.waitForURL('/')
      await addToCart(page, 'stoneware-mug')
      await addToCart(page, 'stoneware-mug')

      await logIn(page)
      await cartButton(page, 3).click()
      const quantityOf = (name: string) =>
        drawer(page)
          .getByRole('group', { name: `Quantity of ${name}` })
          .textContent()
      expect([await quantityOf('Stoneware Mug'), await quantityOf('Canvas Tote')]).toEqual([
        '2',
        '1',
      ])
    },
  )

  it('keeps two tabs on one identity and one cart, through login and logout', async () => {
    const { page, sandbox } = await openShop()
    const other = await page.context().newPage()
    await Promise.all([addToCart(page, 'stoneware-mug'), addToCart(other, 'canvas-tote')])
    expect(sandbox.shop.carts().map(({ lines }) => lines.length)).toEqual([2])
    await button(other, 'Close cart').click()

    await logIn(page)
    await link(other, 'Account').click()
    await other.getByText(MEMBER.email).waitFor()
    await Promise.all([cartButton(page, 2).waitFor(), cartButton(other, 2).waitFor()])

    await button(page, 'Log out').click()
    await page.waitForURL('/')
    await heading(other, 'Welcome back').waitFor()
    await cartButton(other, 0).waitFor()
    await eventually(() =>
      sandbox.shop
        .carts()
        .at(-1)
        ?.lines.map(({ quantity }) => quantity),
    ).toEqual([1, 1])
  })
})
