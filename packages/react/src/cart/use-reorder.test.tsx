import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useCart, useReceipt, useReorder } from '../index'
import { openShop } from '../test/shop'

it("adds an order to the provider's cart, once for two quick calls", async () => {
  const { run, logIn, placeOrder } = await openShop()
  await logIn()
  const id = await placeOrder()
  const { result } = run(() => ({ ...useReorder(), receipt: useReceipt(id).data, cart: useCart() }))
  await waitFor(() => expect(result.current.receipt).toBeTruthy())

  const { reorder, receipt } = result.current
  const results = await act(() => Promise.all([reorder(receipt), reorder(receipt)]))
  const [{ name, quantity }] = receipt.lines
  expect(results).toMatchObject([{ added: [{ quantity }], skipped: [] }, undefined])
  expect(result.current).toMatchObject({ pending: false, cart: { lines: [{ name, quantity }] } })
})
