// @vitest-environment jsdom
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createLoginFlow } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { afterEach, expect, it, onTestFinished, vi } from 'vitest'

const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }

afterEach(() => vi.useRealTimers())

async function openPage(options = {}) {
  const sandbox = await createSandbox(options)
  onTestFinished(sandbox.members.answerLoginFrames(window))
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch })
  return { sandbox, client, flow: createLoginFlow(client) }
}

it('finishes a password login in its hidden frame', async () => {
  const { client, flow } = await openPage()
  expect((await flow.login(MEMBER)).status).toBe('signedIn')
  expect((await client.auth.getSession()).loggedIn).toBe(true)
  expect(document.querySelector('iframe')).toBeNull()
})

it("moves the guest's cart before it says that the member is signed in", async () => {
  const { client, flow, sandbox } = await openPage()
  const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
  await createCartStore(client).add({ productId: mug.id })
  const [{ ownerId: guest }] = sandbox.shop.carts()
  await flow.login(MEMBER)
  expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 1 }] }])
  expect(sandbox.shop.carts()[0].ownerId).not.toBe(guest)
})

it('finishes at a second Confirm when the token endpoint failed after the right code', async () => {
  const { client, flow, sandbox } = await openPage({ emailVerification: true })
  await flow.register({ ...MEMBER, email: 'ada@example.com' })
  const [{ code }] = sandbox.mailbox
  sandbox.faults.add({ path: '/oauth2/token', status: 503 })
  expect(await flow.verify(code)).toMatchObject({ status: 'failed', error: { status: 503 } })
  expect((await flow.verify(code)).status).toBe('signedIn')
  expect((await client.auth.getSession()).loggedIn).toBe(true)
})

it('fails soon on a page whose origin is not allowed', async () => {
  const { flow } = await openPage({ redirectUris: ['https://shop.example/callback'] })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const outcome = flow.login(MEMBER)
  while (!document.querySelector('iframe')) await vi.advanceTimersByTimeAsync(0)
  await vi.advanceTimersByTimeAsync(5000)
  expect((await outcome).error).toMatchObject({ code: 'LOGIN_FRAME_FAILED' })
})
