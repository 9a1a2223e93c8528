import { describe, expect, it } from 'vitest'
import { officialShop } from './official-shop'

const CALLBACK = 'https://shop.example/callback'
const ada = { email: 'ada@example.com', password: 'a-long-password' }

async function finishLogin({ auth }, returnUrl, oauthData) {
  const { code, state } = auth.parseFromUrl(returnUrl)
  auth.setTokens(await auth.getMemberTokens(code, state, oauthData))
}

async function currentEmail({ members }) {
  return (await members.getCurrentMember({ fieldsets: ['FULL'] })).member.loginEmail
}

describe('the official SDK signs in to the sandbox', () => {
  it('by registering, verifying the address and logging in', async () => {
    const { sandbox, shopper } = await officialShop({ emailVerification: true })
    const { auth } = shopper
    expect((await auth.register(ada)).loginState).toBe('EMAIL_VERIFICATION_REQUIRED')
    const verified = await auth.processVerification({ verificationCode: sandbox.mailbox[0].code })
    expect(verified.loginState).toBe('SUCCESS')

    const { sessionToken } = (await auth.login(ada)).data
    const oauthData = auth.generateOAuthData(CALLBACK)
    const { authUrl } = await auth.getAuthUrl(oauthData, { prompt: 'none', sessionToken })
    await finishLogin(shopper, (await sandbox.fetch(authUrl)).headers.get('location'), oauthData)
    expect(await currentEmail(shopper)).toBe(ada.email)
  })

  it('through the hosted login, stays in past the expiry, and logs out', async () => {
    const { sandbox, shopper } = await officialShop()
    const { auth } = shopper
    await sandbox.members.add(ada)
    const oauthData = auth.generateOAuthData(CALLBACK)
    const { authUrl } = await auth.getAuthUrl(oauthData)
    await finishLogin(shopper, await sandbox.members.completeLogin(authUrl, ada), oauthData)

    sandbox.clock.advance(5 * 3_600_000)
    await expect(currentEmail(shopper)).rejects.toMatchObject({ status: 401 })
    auth.setTokens(await auth.renewToken(auth.getTokens().refreshToken))
    expect(await currentEmail(shopper)).toBe(ada.email)

    const { logoutUrl } = await auth.logout('https://shop.example/')
    expect((await sandbox.fetch(logoutUrl)).headers.get('location')).toBe('https://shop.example/')
  })

  it('and understands its refusals', async () => {
    const { sandbox, shopper } = await officialShop()
    const { auth } = shopper
    await sandbox.members.add(ada)
    expect((await auth.register(ada)).errorCode).toBe('emailAlreadyExists')
    expect((await auth.register({ ...ada, email: 'nobody' })).errorCode).toBe('invalidEmail')
    expect((await auth.login({ ...ada, password: 'wrong' })).errorCode).toBe('invalidPassword')
    expect((await auth.login({ ...ada, email: 'bob@example.com' })).errorCode).toBe('invalidEmail')
    sandbox.configure({ captcha: true })
    expect((await auth.login(ada)).errorCode).toBe('missingCaptchaToken')
  })
})
