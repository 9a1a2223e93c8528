// @vitest-environment happy-dom
import { expect, it } from 'vitest'
import { API, arrive, ME } from '../test/shopper'

it("works with a DOM emulator's Request, Response and AbortSignal, as component tests have", async () => {
  const { sandbox, signIn, as } = await arrive()
  const { status, headers } = await as((await signIn()).access_token)(ME)
  expect([status, headers.get('x-wix-request-id')]).toEqual([200, sandbox.requests.at(-1)?.id])

  const controller = new AbortController()
  const pending = sandbox.fetch(API, { signal: controller.signal })
  controller.abort('gave up')
  await expect(pending).rejects.toBe('gave up')
})
