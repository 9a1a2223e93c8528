import { createCartStore } from '@handcart/core/storefront'
import { act, waitFor } from '@testing-library/react'
import { expect, it } from 'vitest'
import { useCartTotals, useDeliveryMethods } from '../index'
import { openShop } from '../test/shop'

const home = { country: 'US', city: 'Albany' }

async function filledShop() {
  const shop = await openShop()
  const cart = createCartStore(shop.client)
  await cart.add(shop.item('stoneware-mug'))
  return { ...shop, cart }
}

it('useCartTotals keeps the saved address', async () => {
  const { run, cart } = await filledShop()
  await cart.setDelivery({ address: home })
  const { result } = run(() => useCartTotals({ address: { country: 'GB' } }).data, { cart })
  await waitFor(() => expect(result.current?.tax.amount).toBe('3.60'))
  expect((await act(() => cart.refresh())).delivery.address).toEqual(home)
})

it("useDeliveryMethods follows the cart's address, and does not ask again for a choice", async () => {
  const { run, cart, requestsTo } = await filledShop()
  const { result } = run(() => [useDeliveryMethods().data, useCartTotals().data], { cart })
  await waitFor(() => expect(result.current[0]).toEqual([]))

  await act(() => cart.setDelivery({ address: home }))
  await waitFor(() => expect(result.current[0]).toHaveLength(3))
  await act(() => cart.setDelivery({ method: result.current[0][1] }))
  await waitFor(() => expect(result.current[1].delivery.amount).toBe('15.00'))
  expect(requestsTo(/calculate-totals/)).toHaveLength(1)
})
