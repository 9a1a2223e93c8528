import { createCartStore } from '@handcart/core/storefront'
import { act, waitFor } from '@testing-library/react'
import { describe, expect, it, vi } from 'vitest'
import { useCart, useCartTotals, useCheckout, useRedirect } from '../index'
import { openShop } from '../test/shop'

function comeBack() {
  act(() => void dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true })))
}

describe('useCart', () => {
  it('shows an edit at once, and sends it once', async () => {
    const { run, item, sandbox } = await openShop()
    const { result } = run(() => useCart())
    act(() => void result.current.add(item('stoneware-mug', 2)))
    expect(result.current).toMatchObject({ count: 2, pending: true })

    await waitFor(() => expect(result.current.pending).toBe(false))
    expect(result.current.subtotal).toEqual({ amount: '36.00', currency: 'USD' })
    expect(sandbox.shop.carts()).toMatchObject([{ lines: [{ quantity: 2 }] }])
  })

  it('renders again only when the selection changes', async () => {
    const { run, item } = await openShop()
    const whole = run(() => useCart()).result
    const count = vi.fn(() => useCart((cart) => cart.count))
    const names = vi.fn(() => useCart((cart) => cart.lines.map(({ name }) => ({ name }))))
    const action = vi.fn(() => useCart((cart) => cart.add))
    await act(() => whole.current.add(item('stoneware-mug')))
    for (const hook of [count, names, action]) {
      run(hook)
      hook.mockClear()
    }

    await act(() => whole.current.setNote('Ring twice'))
    expect(whole.current.note).toBe('Ring twice')
    expect(count).not.toHaveBeenCalled()

    await act(() => whole.current.add(item('stoneware-mug')))
    expect(count).toHaveLastReturnedWith(2)
    expect(names).not.toHaveBeenCalled()
    expect(action).not.toHaveBeenCalled()
  })

  it('follows a selector that changes, and one that makes a new object each time', async () => {
    const { run, item } = await openShop()
    const { result, rerender } = run(
      (factor: number) => useCart(({ add, count }) => ({ add, set: new Set([count * factor]) })),
      { initialProps: 1 },
    )
    await act(() => result.current.add(item('stoneware-mug', 2)))
    rerender(10)
    expect([...result.current.set]).toEqual([20])
  })
})

describe('with a mug in the cart', () => {
  async function filledShop() {
    const shop = await openShop()
    const cart = createCartStore(shop.client)
    await cart.add(shop.item('stoneware-mug'))
    return { ...shop, cart }
  }

  it('estimates again after each edit, and keeps the old figures meanwhile', async () => {
    const { run, cart, item, requestsTo } = await filledShop()
    const { result } = run(() => ({ ...useCartTotals() }), { cart })
    await waitFor(() => expect(result.current.data?.total.amount).toBe('18.00'))

    act(() => {
      cart.add(item('stoneware-mug'))
      cart.applyCoupon('SAVE10')
    })
    expect(result.current).toMatchObject({
      isPlaceholderData: true,
      data: { total: { amount: '18.00' } },
    })
    await waitFor(() => expect(result.current.data?.total.amount).toBe('32.40'))
    expect(requestsTo(/estimate/)).toHaveLength(2)

    await act(() => cart.clear())
    await waitFor(() => expect(result.current.data).toBeNull())
  })

  it('adds delivery for an address', async () => {
    const { run, cart } = await filledShop()
    const { result } = run(() => useCartTotals({ address: { country: 'US' } }).data, { cart })
    await waitFor(() => expect(Number(result.current?.delivery.amount)).toBeGreaterThan(0))
  })

  it('leaves for checkout once, stays busy, and is idle with an empty cart after Back', async () => {
    const { run, cart, visited, sandbox } = await filledShop()
    const { result } = run(() => ({ ...useCheckout(), count: useCart().count }), { cart })
    await act(() => Promise.all([result.current.checkout(), result.current.checkout()]))
    expect(visited).toHaveLength(1)
    expect(result.current.pending).toBe(true)

    await sandbox.shop.completeCheckout(visited[0] ?? '')
    comeBack()
    await waitFor(() => expect(result.current).toMatchObject({ pending: false, count: 0 }))
  })

  it('stays on the page and names a line that has sold out', async () => {
    const { run, cart, visited, sandbox, item } = await filledShop()
    sandbox.catalog.setStock(item('stoneware-mug').productId, 0)
    const { result } = run(useCheckout, { cart })
    await act(() => result.current.checkout())
    expect(result.current.pending).toBe(false)
    expect(result.current.error?.message).toContain('Stoneware Mug')
    expect(visited).toEqual([])
  })
})

describe('useRedirect', () => {
  it("hands the URL to the provider's navigate, and is then idle", async () => {
    const { run, visited } = await openShop()
    const navigate = vi.fn()
    const { result } = run(useRedirect, { navigate })
    await act(() => result.current.redirect({ login: {} }))
    expect(navigate).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('sandbox.invalid'))
    expect(result.current.pending).toBe(false)
    expect(visited).toEqual([])
  })

  it('shows a failure, and clears it at the next try', async () => {
    const { run, sandbox, visited } = await openShop({ published: false })
    const { result } = run(useRedirect)
    await act(() => result.current.redirect({ login: {} }))
    expect(result.current.error?.message).toContain('Publish')

    sandbox.configure({ published: true })
    await act(() => result.current.redirect({ login: {} }))
    expect(result.current.error).toBeUndefined()
    expect(visited).toHaveLength(1)
  })
})
