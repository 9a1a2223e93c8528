import { createClient, serverSessionStrategy } from '@handcart/core'
import { createSessionHandler } from '@handcart/core/server'
import type { Sandbox } from '@handcart/sandbox'
import { act, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { useAuth, useCart, useMember } from '../index'
import { MEMBER, openShop } from '../test/shop'

/** A browser's way to the session handler, cookies included. */
function visitHandler({ clientId, fetch }: Sandbox): typeof fetch {
  const handler = createSessionHandler({ clientId, fetch })
  const jar = new Map<string, string>()
  return async (input, init) => {
    const request = new Request(input, init)
    // The DOM's Request drops these when they are given to its constructor.
    request.headers.set('cookie', [...jar.values()].join('; '))
    request.headers.set('origin', location.origin)
    const appended = vi.spyOn(Headers.prototype, 'append')
    const response = await handler[request.method as 'GET' | 'POST'](request)
    for (const [name, value] of appended.mock.calls) {
      const [pair = ''] = value.split(';')
      if (/set-cookie/i.test(name)) jar.set(pair.split('=')[0] ?? '', pair)
    }
    appended.mockRestore()
    return response
  }
}

it('runs the same hooks on a session that a server keeps', async () => {
  const { run, sandbox, visited, item, queries } = await openShop()
  const visit = visitHandler(sandbox)
  const loadPage = () =>
    run(() => ({ auth: useAuth(), cart: useCart(), member: useMember().data }), {
      client: createClient({
        auth: serverSessionStrategy({ url: '/api/session', fetch: visit }),
        fetch: sandbox.fetch,
      }),
    })

  const before = loadPage()
  await act(() => before.result.current.cart.add(item('stoneware-mug', 2)))
  expect(before.result.current.auth.status).toBe('guest')
  await act(() => before.result.current.auth.startLogin())
  before.unmount()
  await visit(await sandbox.members.completeLogin(visited[0] ?? '', MEMBER))

  const { result } = loadPage()
  await waitFor(() =>
    expect(result.current).toMatchObject({
      auth: { status: 'member' },
      cart: { count: 2 },
      member: { loginEmail: MEMBER.email },
    }),
  )
  await act(() => result.current.auth.logout())
  await waitFor(() =>
    expect(result.current).toMatchObject({
      auth: { status: 'guest' },
      cart: { count: 0 },
      member: null,
    }),
  )
  expect(JSON.stringify(queries.getQueriesData({}))).not.toContain(MEMBER.email)
})
