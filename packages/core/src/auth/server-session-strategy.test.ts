import { afterEach, expect, it, vi } from 'vitest'
import { openSite } from '../../test/site'

afterEach(() => vi.unstubAllGlobals())

it('shows a logout in another tab even while the handler is down', async () => {
  const site = await openSite()
  await site.logIn(site.openPage())
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('document', new EventTarget())
  let down = false
  const fetch = async (url, init) =>
    down ? new Response('', { status: 503 }) : site.visit(url, init)
  const watching = site.openPage({ fetch })
  expect((await watching.auth.getSession()).loggedIn).toBe(true)

  down = true
  await site.openPage().auth.clear()
  await vi.waitFor(() => expect(watching.auth.getSnapshot().loggedIn).toBe(false), 10_000)
})

it('tells other tabs of a hosted login, which only the page that it returns to learns of', async () => {
  const site = await openSite()
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('document', new EventTarget())
  const watching = site.openPage()
  expect((await watching.auth.getSession()).loggedIn).toBe(false)

  await site.logIn(site.openPage())
  await site.openPage().auth.getSession()
  await vi.waitFor(() => expect(watching.auth.getSnapshot().loggedIn).toBe(true), 10_000)
})
