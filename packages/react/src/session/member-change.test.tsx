import { createClient, oauthStrategy } from '@handcart/core'
import { keepPreviousData } from '@tanstack/react-query'
import { act, waitFor } from '@testing-library/react'
import { expect, it, vi } from 'vitest'
import { useAuth, useCart, useMember, useMemberChange, useOrders } from '../index'
import { MEMBER, openShop } from '../test/shop'

function useAccount(onChange) {
  useMemberChange(onChange)
  return { auth: useAuth(), cart: useCart(), data: [useMember().data, useOrders().data] }
}

it('reports a login and a logout, and neither the first read nor a new visitor', async () => {
  const { run, logIn, item } = await openShop()
  const onChange = vi.fn()
  const { result } = run(() => useAccount(() => onChange()))
  await act(() => result.current.cart.add(item('stoneware-mug')))
  expect(onChange).toHaveBeenCalledTimes(0)
  await act(() => logIn())
  expect(onChange).toHaveBeenCalledTimes(1)
  await act(() => result.current.auth.logout())
  expect(onChange).toHaveBeenCalledTimes(2)
})

it('reports a page that was rendered for a member who has left', async () => {
  const { run } = await openShop()
  const onChange = vi.fn()
  const initialSession = { ready: true, role: 'member', loggedIn: true, id: 'gone' } as const
  run(() => useMemberChange(onChange), { initialSession })
  await waitFor(() => expect(onChange).toHaveBeenCalledTimes(1))
})

it('leaves nothing of a member in either tab when the logout meets a 503', async () => {
  const { run, logIn, sandbox, queries, visited } = await openShop()
  const openTab = () =>
    createClient({
      auth: oauthStrategy({ clientId: sandbox.clientId }),
      fetch: sandbox.fetch,
      retries: 0,
    })
  await logIn(MEMBER, openTab())
  const onChange = vi.fn()
  const tabs = [1, 2].map(() => run(() => useAccount(onChange), { client: openTab() }).result)
  const shown = () => tabs.map(({ current }) => current.data)
  await waitFor(() =>
    expect(shown()).toMatchObject(Array(2).fill([{ loginEmail: MEMBER.email }, []])),
  )

  sandbox.faults.add({ path: /./, status: 503, times: 100 })
  await act(() => tabs[0].current.auth.logout())
  await act(async () => void window.dispatchEvent(new Event('storage')))
  await waitFor(() => expect(shown()).toEqual(Array(2).fill([null, []])))
  expect([tabs[0].current.auth.error?.status, visited]).toEqual([503, []])
  expect(onChange).toHaveBeenCalledTimes(2)
  expect(JSON.stringify(queries.getQueriesData({}))).not.toContain(MEMBER.email)
})

it("keeps a member's data from the next one in an app that keeps previous data", async () => {
  const { run, logIn, sandbox, queries } = await openShop()
  queries.setDefaultOptions({ queries: { placeholderData: keepPreviousData } })
  const other = { email: 'other@example.com', password: 'another-password' }
  sandbox.members.add(other)
  await logIn()
  const placeholders = []
  const { result } = run(() => {
    const { data, isPlaceholderData } = useMember()
    if (isPlaceholderData) placeholders.push(data)
    return data?.loginEmail
  })
  await waitFor(() => expect(result.current).toBe(MEMBER.email))
  await act(() => logIn(other))
  await waitFor(() => expect(result.current).toBe(other.email))
  expect(placeholders).toEqual([])
})
