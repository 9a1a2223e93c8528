import { createCartStore } from '@handcart/core/storefront'
import {
  type DehydratedState,
  dehydrate,
  HydrationBoundary,
  QueryClient,
  useSuspenseQuery,
} from '@tanstack/react-query'
import { render, screen, waitFor } from '@testing-library/react'
import { type ReactElement, StrictMode, Suspense } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, it, vi } from 'vitest'
import {
  HandcartProvider,
  type HandcartSettings,
  Price,
  useAuth,
  useCart,
  useCartTotals,
  useCheckout,
  useClient,
  useMember,
  useProducts,
} from './index'
import { memberQuery, productQuery, productsQuery } from './queries'
import { MEMBER, openShop, shopperClient } from './test/shop'

function Page() {
  const { status, count } = useCart()
  const [product] = useProducts({ limit: 1 }).data ?? []
  return (
    <p>
      {[useAuth().status, useMember().data?.loginEmail, status, count, product?.name].join('|')}
      <button type="button" disabled={useCheckout().pending}>
        <Price value={useCartTotals().data?.total} />
      </button>
    </p>
  )
}

function Name() {
  return useSuspenseQuery(productQuery(useClient(), { slug: 'canvas-tote' })).data?.name
}

function app(settings: HandcartSettings, state?: DehydratedState) {
  return (
    <StrictMode>
      <HandcartProvider {...settings}>
        <HydrationBoundary state={state && JSON.parse(JSON.stringify(state))}>
          <Page />
        </HydrationBoundary>
      </HandcartProvider>
    </StrictMode>
  )
}

function hydrate(html: string, element: ReactElement) {
  const container = document.body.appendChild(document.createElement('div'))
  container.innerHTML = html
  const problems = vi.spyOn(console, 'error')
  const sent = container.firstChild
  render(element, { container, hydrate: true })
  return {
    container,
    expectClean() {
      expect(problems).not.toHaveBeenCalled()
      // After a mismatch React would have replaced it.
      expect(container.firstChild).toBe(sent)
    },
  }
}

it("hydrates a server's catalog for a member with a cart, and does not read it again", async () => {
  const { sandbox, client, logIn, item, requestsTo } = await openShop()
  await logIn()
  await createCartStore(client).add(item('canvas-tote', 2))
  const server = shopperClient(sandbox)
  const prefetched = new QueryClient()
  await prefetched.prefetchInfiniteQuery(productsQuery(server, { limit: 1 }))
  sandbox.clearRequests()

  const html = renderToString(app({ client: server }, dehydrate(prefetched)))
  expect(html).toContain('loading||idle|0|Stoneware Mug')
  expect(sandbox.requests).toEqual([])

  const { container, expectClean } = hydrate(html, app({ client }, dehydrate(prefetched)))
  await waitFor(() =>
    expect(container.textContent).toBe(`member|${MEMBER.email}|ready|2|Stoneware Mug$48.00`),
  )
  expectClean()
  expect(requestsTo(/products/)).toEqual([])
})

it('hydrates a second root after the first has loaded the cart', async () => {
  const { sandbox, client, item, run } = await openShop()
  await createCartStore(client).add(item('canvas-tote'))
  const { result } = run(() => useCart().count)
  await waitFor(() => expect(result.current).toBe(1))

  const html = renderToString(app({ client: shopperClient(sandbox) }))
  const { container, expectClean } = hydrate(html, app({ client }))
  await waitFor(() => expect(container.textContent).toBe('guest||ready|1|Stoneware Mug$24.00'))
  expectClean()
})

it('renders the member and the cart on the server when it is given them', async () => {
  const { client, logIn, item } = await openShop()
  await logIn()
  const serverCart = createCartStore(client)
  await serverCart.add(item('canvas-tote'))
  const prefetched = new QueryClient()
  await prefetched.prefetchQuery(memberQuery(client))
  const page = () =>
    app(
      {
        client,
        initialSession: client.auth.getSnapshot(),
        cart: createCartStore(client, { initialState: serverCart.getState() }),
      },
      dehydrate(prefetched),
    )

  const html = renderToString(page())
  expect(html).toContain(`member|${MEMBER.email}|ready|1|`)
  const { container, expectClean } = hydrate(html, page())
  await waitFor(() => expect(container.textContent).toContain('Stoneware Mug$24.00'))
  expectClean()
})

it('suspends on the exported query options', async () => {
  const { client } = await openShop()
  const { container } = render(
    <HandcartProvider client={client}>
      <Suspense fallback="Loading">
        <Name />
      </Suspense>
    </HandcartProvider>,
  )
  expect(container.textContent).toBe('Loading')
  await screen.findByText('Canvas Tote')
})
