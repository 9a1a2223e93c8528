import { type CatalogProduct, createCatalog } from '@handcart/core/storefront'
import { onlineManager } from '@tanstack/react-query'
import { act, waitFor } from '@testing-library/react'
import { describe, expect, it, onTestFinished } from 'vitest'
import { useProduct, useProducts, useVariantSelection } from '../index'
import { openShop } from '../test/shop'

describe.each(['v1', 'v3'] as const)('on Catalog %s', (catalog) => {
  it('appends pages until there are no more', async () => {
    const { run } = await openShop({ catalog })
    const { result } = run(() => ({ ...useProducts({ sort: 'name-asc', limit: 10 }) }))
    for (const count of [10, 20]) {
      await waitFor(() => expect(result.current.data).toHaveLength(count))
      await act(() => result.current.fetchNextPage())
    }
    await waitFor(() => expect(result.current.data).toHaveLength(24))
    const names = result.current.data?.map(({ name }) => name) ?? []
    expect(names).toEqual(names.toSorted())
    expect(result.current.hasNextPage).toBe(false)
  })

  it('tells a missing product from a failed read, and ends loading for both', async () => {
    const { run, sandbox, requestsTo } = await openShop({ catalog })
    const missing = run(() => ({ ...useProduct({ slug: 'none' }) })).result
    await waitFor(() =>
      expect(missing.current).toMatchObject({ isPending: false, data: null, error: null }),
    )

    sandbox.clearRequests()
    sandbox.faults.add({ path: /products/, status: 500, times: 10 })
    const failed = run(() => ({ ...useProduct({ slug: 'stoneware-mug' }) })).result
    await waitFor(() => expect(failed.current.error).toMatchObject({ status: 500 }))
    expect(failed.current).toMatchObject({ isPending: false, data: undefined })
    expect(requestsTo(/products/)).toHaveLength(1)
  })

  it('follows the choices, and starts afresh for another product', async () => {
    const { run, client } = await openShop({ catalog })
    const read = (slug: string) => createCatalog(client).getProduct({ slug })
    const { result, rerender } = run(useVariantSelection, {
      initialProps: (await read('linen-shirt')) as CatalogProduct,
    })
    act(() => result.current.select('Size', 'M'))
    expect(result.current).toMatchObject({ missing: ['Color'], cartItem: undefined })
    act(() => result.current.select('Size'))
    expect(result.current.missing).toEqual(['Size', 'Color'])
    act(() => result.current.select('Color', 'Sage'))

    rerender((await read('enamel-bowl')) as CatalogProduct)
    expect(result.current.choices).toEqual({})
    act(() => result.current.select('Color', 'Blue'))
    expect(Number(result.current.price.amount)).toBe(15)
    expect(result.current.cartItem?.variantId).toBe(result.current.variant?.id)

    rerender((await read('leather-notebook')) as CatalogProduct)
    act(() => result.current.setCustomText('Monogram', 'AB'))
    expect(Object.values(result.current.cartItem?.customText ?? {})).toEqual(['AB'])
  })
})

it('keeps the last list on show while the next loads, when asked to', async () => {
  const { run } = await openShop()
  const { result, rerender } = run(
    (search: string) => ({ ...useProducts({ search }, { keepPrevious: true }) }),
    { initialProps: 'mug' },
  )
  await waitFor(() => expect(result.current.isSuccess).toBe(true))
  rerender('tote')
  expect(result.current).toMatchObject({
    isPlaceholderData: true,
    data: [{ slug: 'stoneware-mug' }],
  })
  await waitFor(() => expect(result.current.data).toMatchObject([{ slug: 'canvas-tote' }]))
})

it('fails while offline, and reads again when the connection returns', async () => {
  const { run, sandbox } = await openShop()
  onTestFinished(() => onlineManager.setOnline(true))
  onlineManager.setOnline(false)
  sandbox.faults.add({ path: /./, network: true, times: 100 })
  const { result } = run(() => ({ ...useProduct({ slug: 'stoneware-mug' }) }))
  await waitFor(() => expect(result.current.isError).toBe(true))

  sandbox.faults.clear()
  act(() => onlineManager.setOnline(true))
  await waitFor(() => expect(result.current.data?.name).toBe('Stoneware Mug'))
})
