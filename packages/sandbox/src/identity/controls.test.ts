import { expect, it } from 'vitest'
import { arrive, errorOf, ME, REDIRECT, SEEDED } from '../../test/shopper'

const ADA = { email: 'ada@example.com', password: 'secret' }

it('refuses a malformed, repeated or unknown member', async () => {
  const { members } = (await arrive()).sandbox
  expect(() => members.add({ email: 'ada' })).toThrow('email must be an e-mail address')
  expect(() => members.add({} as never)).toThrow('email is required')
  expect(() => members.add(SEEDED)).toThrow('already a member')
  expect(() => members.approve(ADA.email)).toThrow('No member has')
})

it("revokes one member's tokens and nobody else's", async () => {
  const { sandbox, signIn, as, grant, visitor } = await arrive()
  const { id } = sandbox.members.add(ADA)
  const [ada, sam] = [await signIn(ADA), await signIn()]
  sandbox.members.revokeTokens(id)
  expect((await as(ada.access_token)(ME)).status).toBe(401)
  const renewal = await grant({ grantType: 'refresh_token', refreshToken: ada.refresh_token })
  expect(errorOf(renewal)).toEqual([400, 'invalid_grant'])
  expect((await as(sam.access_token)(ME)).status).toBe(200)
  expect((await visitor(REDIRECT, { login: {} })).status).toBe(200)
})

it('says why a login cannot be completed, and leaves it open', async () => {
  const { sandbox, authUrl } = await arrive()
  const { add, completeLogin } = sandbox.members
  add({ ...ADA, emailVerified: false })
  const url = await authUrl()
  await expect(completeLogin(url)).rejects.toThrow('needs { email, password }')
  await expect(completeLogin(url, { ...SEEDED, password: 'x' })).rejects.toThrow('wrong')
  await expect(completeLogin(url, ADA)).rejects.toThrow('waits for e-mail verification')
  expect(await completeLogin(url, SEEDED)).toContain('code=')
  await expect(completeLogin(url, SEEDED)).rejects.toThrow('No login of this sandbox is open')
})

it('completes a login by session token without credentials', async () => {
  const { sandbox, authUrl, login, exchange } = await arrive()
  const { sessionToken } = (await login()).body
  const back = await sandbox.members.completeLogin(await authUrl({ sessionToken }, 'none'))
  expect((await exchange(new URL(back).searchParams.get('code'))).status).toBe(200)
})
