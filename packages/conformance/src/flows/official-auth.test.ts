import { createClient, memoryStorage, oauthStrategy, officialAuth } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { requestSession } from '@handcart/core/server'
import { createSandbox } from '@handcart/sandbox'
import { members } from '@wix/members'
import { reviews } from '@wix/reviews'
import * as wix from '@wix/sdk'
import { afterEach, expect, it, vi } from 'vitest'

const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }

afterEach(() => vi.useRealTimers())

async function openBoth(storage = memoryStorage(), options?) {
  const sandbox = await createSandbox()
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage })
  const client = createClient({ auth, modules: { signIn }, fetch: sandbox.fetch })
  // The sandbox has no reviews, so those calls are answered here.
  const reviewers = []
  async function fetch(url, init) {
    if (!String(url).includes('/reviews/')) return sandbox.fetch(url, init)
    reviewers.push(new Headers(init.headers).get('authorization'))
    return Response.json({ count: 3 })
  }
  const official = wix.createClient({
    auth: officialAuth(client, options),
    modules: { members, reviews },
    fetch,
  })
  async function logIn() {
    const { url } = await client.signIn.startLogin({ redirectUri: 'https://shop.example/callback' })
    await client.signIn.finishLogin(await sandbox.members.completeLogin(url, MEMBER))
  }
  const whoAmI = () =>
    official.members.getCurrentMember({ fieldsets: ['FULL'] }).then(
      ({ member }) => member.loginEmail,
      ({ status }) => status,
    )
  return { sandbox, client, official, reviewers, logIn, whoAmI }
}

it('follows the session through a login, a renewal and a logout', async () => {
  const { sandbox, client, official, reviewers, logIn, whoAmI } = await openBoth()
  const ours = []
  async function look() {
    expect(await official.reviews.countReviews()).toMatchObject({ count: 3 })
    ours.push((await client.auth.getTokens()).accessToken.value)
    return whoAmI()
  }
  // Reading `auth` makes the official client replace the method.
  expect(official.auth.getAuthHeaders).toBeTypeOf('function')
  expect(await look()).toBe(403)
  await logIn()
  expect(await look()).toBe(MEMBER.email)
  sandbox.clock.advance(5 * 3600_000)
  vi.setSystemTime(Date.now() + 5 * 3600_000)
  expect(await look()).toBe(MEMBER.email)
  await client.signIn.logout('https://shop.example/')
  expect(await look()).toBe(403)
  expect(reviewers).toEqual(ours)
  expect(new Set(ours).size).toBe(4)
})

it("edits the member's profile on the sandbox", async () => {
  const { official, logIn } = await openBoth()
  await logIn()
  const { _id } = (await official.members.getCurrentMember()).member
  const contact = { phones: ['555'], addresses: [{ addressLine: '1 Main St', country: 'US' }] }
  expect(await official.members.updateMember(_id, { contact })).toMatchObject({ contact })
  await official.members.deleteMemberPhones(_id)
  const { member } = await official.members.deleteMemberAddresses(_id)
  expect(member.contact).toMatchObject({ phones: [], addresses: [] })
})

it('acts as the shared visitor of a read-only render only when told that it reads', async () => {
  const { storage } = requestSession(new Request('https://shop.example/'), { readOnly: true })
  const writer = await openBoth(storage)
  // The official client passes on the error's fields, but not its message.
  await expect(writer.official.reviews.countReviews()).rejects.toThrow('"kind":"usage"')
  const reader = await openBoth(storage, { readsOnly: true })
  expect(await reader.official.reviews.countReviews()).toMatchObject({ count: 3 })
  expect([writer.reviewers, reader.reviewers]).toEqual([[], [expect.any(String)]])
})

it("names what it needs when it is given no shopper's client", () => {
  expect(() => officialAuth({ auth: undefined })).toThrow('oauthStrategy')
})
