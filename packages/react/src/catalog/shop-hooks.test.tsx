import { createCatalog, selectVariant } from '@handcart/core/storefront'
import { act, waitFor } from '@testing-library/react'
import { describe, expect, it } from 'vitest'
import {
  useBackInStock,
  useBreadcrumbs,
  useCategory,
  useCategoryTree,
  useFacets,
  useProduct,
  useProductPage,
  useRelatedProducts,
  useVariantSelection,
} from '../index'
import { openShop } from '../test/shop'

it('gives the menu and the breadcrumbs from one read', async () => {
  const { run, requestsTo } = await openShop({ catalog: 'v3' })
  const { result } = run(() => ({
    menu: useCategoryTree().data?.[0],
    crumbs: useBreadcrumbs(useProduct({ slug: 'linen-shirt' }).data).data,
  }))
  await waitFor(() =>
    expect(result.current).toMatchObject({
      menu: { name: 'Kitchen', children: [] },
      crumbs: [{ name: 'Wear' }, { name: 'Linen Shirt' }],
    }),
  )
  expect(requestsTo(/categories/)).toHaveLength(1)
})

it("follows a URL's parameters", async () => {
  const { run, client } = await openShop({ catalog: 'v3' })
  const list = run((query: string) => useProductPage(new URLSearchParams(query)).data?.total, {
    initialProps: 'search=mug',
  })
  await waitFor(() => expect(list.result.current).toBe(1))
  list.rerender('brands=Fieldwork')
  await waitFor(() => expect(list.result.current).toBe(2))

  const shirt = await createCatalog(client).getProduct({ slug: 'linen-shirt' })
  if (!shirt) throw new Error('The shirt is missing')
  const { result } = run(() => useVariantSelection(shirt, new URLSearchParams('size=m&ref=mail')))
  act(() => result.current.select('Color', 'Sage'))
  expect(result.current.choices).toEqual({ Size: 'M', Color: 'Sage' })
  expect(result.current.query).toBe('Size=M&Color=Sage')
})

it('reads a filtered list and its facets anew, and once, when they are invalidated', async () => {
  const { run, sandbox, queries, item, requestsTo } = await openShop()
  const { result } = run(() => [
    useProductPage({ inStock: true }).data?.total,
    useFacets({ inStock: true }).data?.total,
  ])
  await waitFor(() => expect(result.current).toEqual([23, 23]))
  sandbox.catalog.setStock(item('stoneware-mug').productId, 0)
  sandbox.clearRequests()
  await act(() => queries.invalidateQueries())
  await waitFor(() => expect(result.current).toEqual([22, 22]))
  expect(requestsTo(/platformized/)).toHaveLength(1)
})

describe.each(['v1', 'v3'] as const)('on Catalog %s', (catalog) => {
  it("turns a category's pages without counting its facets again", async () => {
    const { run, sandbox } = await openShop({ catalog })
    const { result, rerender } = run(
      (page: number) => {
        const category = useCategory({ slug: 'kitchen' }).data
        const options = { categoryId: category?.id, limit: 5, page }
        const read = { enabled: !!category }
        return { page: useProductPage(options, read).data, facets: useFacets(options, read).data }
      },
      { initialProps: 1 },
    )
    await waitFor(() =>
      expect(result.current).toMatchObject({
        page: { total: 8 },
        facets: { total: 8, inStock: 7 },
      }),
    )
    const { facets } = result.current
    sandbox.clearRequests()
    rerender(2)
    expect(result.current.facets).toBe(facets)
    await waitFor(() => expect(result.current.page?.items).toHaveLength(3))
  })

  it('reads related products once the product is there', async () => {
    const { run, requestsTo } = await openShop({ catalog })
    const { result } = run(
      () => useRelatedProducts(useProduct({ slug: 'stoneware-mug' }).data?.id, { limit: 3 }).data,
    )
    await waitFor(() => expect(result.current).toHaveLength(3))
    expect(requestsTo(/recommendations/)).toHaveLength(1)
  })

  it('shows another language and currency, not the cached ones', async () => {
    const { run, client } = await openShop({ catalog })
    for (const [options, name, currency] of [
      [{}, 'Stoneware Mug', 'USD'],
      [{ language: 'fr' }, 'Tasse en grès', 'USD'],
      [{ language: 'fr', currency: 'EUR' }, 'Tasse en grès', 'EUR'],
    ] as const) {
      const { result } = run(() => useProduct({ slug: 'stoneware-mug' }).data, {
        client: client.withOptions(options),
      })
      await waitFor(() => expect(result.current).toMatchObject({ name, price: { currency } }))
    }
  })
})

it('picks a plan, and drops it again', async () => {
  const { run, client } = await openShop({ catalog: 'v3' })
  const coffee = await createCatalog(client).getProduct({ slug: 'house-blend-coffee' })
  const planId = coffee?.plans?.[0]?.id
  const { result } = run(useVariantSelection, { initialProps: coffee ?? undefined })
  act(() => result.current.selectPlan(planId))
  expect(result.current.cartItem).toMatchObject({ subscriptionOptionId: expect.any(String) })
  act(() => result.current.selectPlan())
  expect(result.current.plan).toBeUndefined()
})

it('keeps the outcome of a back-in-stock request with its variant', async () => {
  const { run, client, sandbox } = await openShop()
  const bowl = await createCatalog(client).getProduct({ slug: 'enamel-bowl' })
  const [first, second] = (bowl?.variants ?? []).map(
    ({ choices }) => bowl && selectVariant(bowl, choices).item,
  )
  const { result, rerender } = run(useBackInStock, { initialProps: first ?? undefined })

  await act(() => result.current.request({ email: 'ada' }))
  expect(result.current).toMatchObject({ requested: false, error: { kind: 'validation' } })
  rerender(second ?? undefined)
  expect(result.current.error).toBeUndefined()
  await act(() => result.current.request({ email: 'ada@example.com' }))
  expect(result.current).toMatchObject({ requested: true, pending: false })
  expect(sandbox.backInStock.requests()).toMatchObject([{ itemUrl: location.href }])
  rerender(first ?? undefined)
  expect(result.current.requested).toBe(false)
})
