import { act, renderHook, waitFor } from '@testing-library/react'
import type { ReactNode } from 'react'
import { expect, it, vi } from 'vitest'
import { openShop } from '../test/shop'
import { CartProvider } from './cart-provider'
import { useCart } from './use-cart'
import { useCartTotals } from './use-cart-totals'
import { useCheckout } from './use-checkout'

async function underCartProvider() {
  const shop = await openShop()
  const wrapper = ({ children }: { children: ReactNode }) => (
    <CartProvider client={shop.client}>{children}</CartProvider>
  )
  return { ...shop, wrapper }
}

it('fills a cart and checks out with no QueryClient', async () => {
  const { wrapper, item, visited } = await underCartProvider()
  const { result } = renderHook(() => ({ ...useCart(), ...useCheckout() }), { wrapper })
  await act(() => result.current.add(item('stoneware-mug', 2)))
  expect(result.current.count).toBe(2)
  await act(() => result.current.checkout())
  expect(visited).toEqual([expect.stringContaining('/checkout/')])
})

it('gives a second copy of the package the same context and cart', async () => {
  const { wrapper, item } = await underCartProvider()
  vi.resetModules()
  const copy = await import('./use-cart')
  expect(copy.useCart).not.toBe(useCart)
  const { result } = renderHook(() => [useCart(), copy.useCart()] as const, { wrapper })
  expect(result.current[1].add).toBe(result.current[0].add)
  await act(() => result.current[0].add(item('stoneware-mug')))
  expect(result.current[1].count).toBe(1)
})

it('estimates again after a gift card or a delivery method', async () => {
  const { run, item } = await openShop()
  const { result } = run(() => ({ cart: useCart(), totals: useCartTotals().data }))
  await act(() => result.current.cart.add(item('stoneware-mug', 3)))
  await act(() => result.current.cart.applyGiftCard('GIFT-0001'))
  await waitFor(() => expect(result.current.totals?.due?.amount).toBe('29.00'))
  await act(() => result.current.cart.setDelivery({ address: { country: 'us' } }))
  await waitFor(() => expect(result.current.totals?.deliveryPriced).toBe(true))
})
