import { expect, it } from 'vitest'
import { CALLBACK, MEMBER, openShop } from '../../test/shop'

const ADA = { email: 'ada@example.com', password: ' spaces count ' }

it.each(['%s ', '\t%s\r\n', '\u200b%s\u00a0', '\u202a%s\u202c'])(
  'takes an address pasted as %j',
  async (form) => {
    const { shopper, sandbox } = await openShop()
    const { signIn } = shopper()
    const pasted = { ...ADA, email: form.replace('%s', ADA.email) }
    expect((await signIn.register(pasted)).loginState).toBe('SUCCESS')
    expect((await signIn.login(pasted)).loginState).toBe('SUCCESS')
    await signIn.sendPasswordResetEmail(pasted.email, CALLBACK)
    expect(sandbox.mailbox).toMatchObject([{ to: ADA.email }])
  },
)

it('keeps a password exactly as it is', async () => {
  const { signIn } = (await openShop()).shopper()
  await signIn.register(ADA)
  const trimmed = { ...ADA, password: ADA.password.trim() }
  expect((await signIn.login(trimmed)).errorCode).toBe('invalidPassword')
})

it.each([
  ['with spaces', (code) => ` ${code.slice(0, 3)} ${code.slice(3)}\n`],
  ['with a hyphen', (code) => `${code.slice(0, 3)}-${code.slice(3)}`],
  ['in full-width digits', (code) => code.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit])],
])('takes a code %s', async (_, typed) => {
  const { shopper, sandbox } = await openShop({ emailVerification: true, secondFactor: true })
  const { signIn } = shopper()
  const code = () => typed(sandbox.mailbox.at(-1).code)
  await signIn.register(ADA)
  const verified = await signIn.processVerification({ verificationCode: code() })
  await signIn.login(MEMBER)
  const proved = await signIn.verifySecondFactor('EMAIL', { emailData: { code: code() } })
  expect([verified.loginState, proved.loginState]).toEqual(['SUCCESS', 'SUCCESS'])
})
