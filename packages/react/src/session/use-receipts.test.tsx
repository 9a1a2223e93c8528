import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useOrder, useReceipt, useReceipts } from '../index'
import { openShop } from '../test/shop'

it("has none for a guest, and pages through a member's, newest first", async () => {
  const { run, logIn, placeOrder, sandbox } = await openShop()
  const { result } = run(() => ({ ...useReceipts({ limit: 1 }) }))
  await waitFor(() => expect(result.current.data).toEqual([]))
  expect(sandbox.requests).toEqual([])

  await act(() => logIn())
  const ids = [await placeOrder(), await placeOrder()].reverse()
  await act(() => result.current.refetch())
  await act(() => result.current.fetchNextPage())
  await waitFor(() => expect(result.current.data?.map(({ id }) => id)).toEqual(ids))
  expect(result.current.hasNextPage).toBe(false)
})

it.each([useReceipt, useOrder])(
  "takes a proxy's 403 for a failure, and Wix's 404 for none",
  async (use) => {
    const { run, logIn, placeOrder, sandbox } = await openShop()
    await logIn()
    const id = await placeOrder()
    sandbox.faults.add({ path: id, status: 403, page: 'html' })
    const { result } = run(() => [{ ...use(id) }, { ...use('no-such-order') }])
    await waitFor(() =>
      expect(result.current).toMatchObject([{ error: { status: 403 } }, { data: null }]),
    )
    await act(() => result.current[0].refetch())
    await waitFor(() => expect(result.current[0].data?.id).toBe(id))
  },
)
