import { expect, it } from 'vitest'
import { describeInBrowser } from '../../../test/browser'
import { connectToStorefront } from './shop'
import {
  addToCart,
  alertText,
  button,
  cartButton,
  eventually,
  heading,
  link,
  MEMBER,
  NEWCOMER,
  submitCredentials,
  visit,
} from './steps'

describeInBrowser('signing in', () => {
  const openShop = connectToStorefront()

  it("logs in on the hosted page with one exchange, and brings the guest's cart along", async () => {
    const { page, sandbox, sandboxUrl } = await openShop()
    await addToCart(page, 'stoneware-mug')
    await visit(page, '/login')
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
    expect(await page.getByRole('alert').textContent()).toContain('password is wrong')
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

  it('says that the account exists when a registration is corrected, and leads on', async () => {
    const { page, sandbox } = await openShop({ emailVerification: true })
    async function register(name: string, password: string) {
      await page.getByLabel('First name').fill(name)
      const answered = page.waitForResponse(/authentication/)
      await submitCredentials(page, 'Create account', { ...NEWCOMER, password })
      await answered
    }
    await page.goto('/register')
    await register('Adda', NEWCOMER.password)
    await button(page, 'Start again').click()
    for (const [name, password] of [
      ['Adda', 'another-password'],
      ['Ada', 'another-password'],
      ['Ada', NEWCOMER.password],
    ] as const) {
      await register(name, password)
      expect(await alertText(page)).toBe('There is already an account with this email address.')
    }
    expect(await link(page, 'choose a new one').getAttribute('href')).toBe('/forgot-password')

    await link(page, 'Log in with its password').click()
    await heading(page, 'Welcome back').waitFor()
    await submitCredentials(page, 'Log in', NEWCOMER)
    await page.getByLabel('Verification code').fill(sandbox.mailbox.at(-1)?.code ?? '')
    await button(page, 'Confirm').click()
    await heading(page, 'Your orders').waitFor()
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
    await page.getByText('Your password has been changed').waitFor()
    await submitCredentials(page, 'Log in', { ...MEMBER, password: 'a-new-password' })
    await heading(page, 'Your orders').waitFor()
  })

  it('starts again after too many wrong codes, and after the login has expired', async () => {
    const { page, sandbox } = await openShop({ emailVerification: true })
    async function enterCode(code = sandbox.mailbox.at(-1)?.code ?? '') {
      await page.getByLabel('Verification code').fill(code)
      const answered = page.waitForResponse(/verif/i)
      await button(page, 'Confirm').click()
      await answered
    }
    async function startAgain() {
      await eventually(() => alertText(page)).toContain('Please start again')
      await button(page, 'Start again').click()
      await submitCredentials(page, 'Create account', NEWCOMER)
      await heading(page, 'Check your e-mail').waitFor()
    }
    await page.goto('/register')
    await submitCredentials(page, 'Create account', NEWCOMER)
    for (let tries = 0; tries < 6; tries++) await enterCode('000000')
    await startAgain()
    sandbox.clock.advance(2 * 60 * 60_000)
    await enterCode()
    await startAgain()
    await enterCode()
    await heading(page, 'Your orders').waitFor()
  })

  it('states the password rule, and names what is wrong with a registration', async () => {
    const { page, sandbox } = await openShop()
    await page.goto('/register')
    await page.getByText('4 to 100 characters').waitFor()
    await submitCredentials(page, 'Create account', { ...NEWCOMER, email: 'jo@gmail' })
    expect(await alertText(page)).toBe('Enter an email address such as name@example.com.')
    await submitCredentials(page, 'Create account', { ...NEWCOMER, password: 'abc' })
    expect(await alertText(page)).toBe('The password must have at least 4 characters.')
    sandbox.configure({ captcha: true })
    await submitCredentials(page, 'Create account', NEWCOMER)
    expect(await alertText(page)).toContain('use the hosted login page')
  })
})
