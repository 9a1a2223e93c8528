import { signIn } from '@handcart/core/identity'
import type { QueryClient } from '@tanstack/react-query'
import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useAuth, useCart, useCartTotals, useMember, useOrder, useOrders } from '../index'
import { MEMBER, openShop } from '../test/shop'

const OTHER = { email: 'other@example.com', password: 'another-password' }

const cached = (queries: QueryClient) => JSON.stringify(queries.getQueriesData({}))

it('has no member and no orders for a guest, and asks for neither', async () => {
  const { run, sandbox } = await openShop()
  const { result } = run(() => [useMember().data, useOrders().data, useOrder(null).data])
  await waitFor(() => expect(result.current).toEqual([null, [], null]))
  expect(sandbox.requests).toEqual([])
})

it("pages through the member's orders, newest first", async () => {
  const { run, logIn, placeOrder } = await openShop()
  await logIn()
  const ids = [await placeOrder(), await placeOrder(), await placeOrder()].reverse()
  const { result } = run(() => ({ ...useOrders({ limit: 2 }) }))
  await waitFor(() => expect(result.current.data).toHaveLength(2))
  await act(() => result.current.fetchNextPage())
  await waitFor(() => expect(result.current.data?.map(({ id }) => id)).toEqual(ids))
  expect(result.current.hasNextPage).toBe(false)
})

it('reaches the orders past the first hundred', async () => {
  const { run, logIn, placeOrder } = await openShop()
  await logIn()
  const oldest = await placeOrder()
  for (let count = 1; count < 105; count++) await placeOrder()
  const { result } = run(() => ({ ...useOrders({ limit: 100 }) }))
  await waitFor(() => expect(result.current.hasNextPage).toBe(true))
  await act(() => result.current.fetchNextPage())
  await waitFor(() => expect(result.current.data).toHaveLength(105))
  expect([result.current.data?.at(-1)?.id, result.current.hasNextPage]).toEqual([oldest, false])
})

it('tells an order that a guest may not read from a failed read', async () => {
  const { run, sandbox, placeOrder } = await openShop({ guestsReadOrders: false })
  const id = await placeOrder()
  const { result } = run(() => ({ ...useOrder(id) }))
  await waitFor(() => expect(result.current).toMatchObject({ data: null, error: null }))

  sandbox.configure({ guestsReadOrders: true })
  sandbox.faults.add({ path: /orders/, status: 500, times: 1 })
  await act(() => result.current.refetch())
  await waitFor(() => expect(result.current.error).toMatchObject({ status: 500 }))
  await act(() => result.current.refetch())
  await waitFor(() => expect(result.current.data?.id).toBe(id))
})

it.each(['logout', 'another login'])(
  'shows and keeps nothing of a member after %s',
  async (end) => {
    const { run, logIn, placeOrder, sandbox, client, queries, item } = await openShop()
    sandbox.members.add(OTHER)
    await logIn()
    const orderId = await placeOrder()
    const theirs = new RegExp(`${MEMBER.email}|${orderId}|Canvas Tote|72\\.00`)
    const renders: { who?: string; shown: string }[] = []
    const { result } = run(() => {
      useAuth()
      const cart = useCart()
      const data = [useMember().data, useOrders().data, useCartTotals().data, cart.lines]
      renders.push({ who: client.auth.getSnapshot().id, shown: JSON.stringify(data) })
      return { cart, data }
    })
    await act(() => result.current.cart.add(item('canvas-tote', 3)))
    await waitFor(() => expect(cached(queries)).toContain('72.00'))
    expect(cached(queries)).toContain(orderId)
    const first = client.auth.getSnapshot().id

    await act(() => (end === 'logout' ? client.use(signIn).logout() : logIn(OTHER)))
    const member = end === 'logout' ? null : expect.objectContaining({ loginEmail: OTHER.email })
    await waitFor(() => expect(result.current.data).toEqual([member, [], null, []]))
    expect(cached(queries)).not.toMatch(theirs)
    expect(renders.filter(({ who, shown }) => who !== first && theirs.test(shown))).toEqual([])
  },
)

it('forgets a member who left while no provider was mounted', async () => {
  const { run, logIn, client, queries } = await openShop()
  await logIn()
  const { unmount } = run(() => useMember())
  await waitFor(() => expect(cached(queries)).toContain(MEMBER.email))
  unmount()
  await client.auth.clear()
  run(() => null)
  expect(cached(queries)).not.toContain(MEMBER.email)
})
