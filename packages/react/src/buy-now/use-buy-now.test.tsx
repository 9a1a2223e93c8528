import { act } from '@testing-library/react'
import { expect, it } from 'vitest'
import { openShop } from '../test/shop'
import { useBuyNow } from './use-buy-now'

it('leaves for one checkout on a double click, and stays busy until the page is gone', async () => {
  const { sandbox, run, item, visited } = await openShop()
  const { result } = run(useBuyNow)
  const click = () => result.current.buyNow(item('canvas-tote'))
  await act(() => Promise.all([click(), click()]))
  expect(visited).toEqual([expect.stringContaining('/sandbox/checkout/')])
  expect(sandbox.shop.carts()).toHaveLength(1)
  expect(result.current.pending).toBe(true)
})

it('stays on the page and gives the error when the item is sold out', async () => {
  const { run, item, visited } = await openShop()
  const { result } = run(useBuyNow)
  await act(() => result.current.buyNow(item('cast-iron-skillet')))
  expect(result.current).toMatchObject({
    pending: false,
    error: { code: 'INSUFFICIENT_INVENTORY' },
  })
  expect(visited).toEqual([])
})
