import { type AnyClient, createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { signIn } from '@handcart/core/identity'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox, type Sandbox, type SandboxOptions } from '@handcart/sandbox'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { cleanup, configure, renderHook } from '@testing-library/react'
import { type ReactNode, StrictMode } from 'react'
import { afterEach, vi } from 'vitest'
import { HandcartProvider, type HandcartSettings } from '../index'

export const MEMBER = { email: 'shopper@example.com', password: 'sandbox-password' }
export const CALLBACK = 'http://localhost:3000/callback'

configure({ asyncUtilTimeout: 10_000 })
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true })
afterEach(() => {
  cleanup()
  vi.restoreAllMocks()
})

export function shopperClient(sandbox: Sandbox, clientId = sandbox.clientId) {
  const auth = oauthStrategy({ clientId, storage: memoryStorage() })
  return createClient({ auth, fetch: sandbox.fetch, retries: 0 })
}

/** A sandbox, a shopper, and a way to run hooks for them under StrictMode. */
export async function openShop(options?: SandboxOptions) {
  const sandbox = await createSandbox({ catalog: 'v1', ...options })
  const client = shopperClient(sandbox)
  const queries = new QueryClient()
  const visited: string[] = []
  vi.spyOn(location, 'assign').mockImplementation((url) => void visited.push(String(url)))

  function run<Result, Props>(
    hook: (props: Props) => Result,
    { initialProps, ...settings }: Partial<HandcartSettings> & { initialProps?: Props } = {},
  ) {
    const wrapper = ({ children }: { children: ReactNode }) => (
      <StrictMode>
        <QueryClientProvider client={queries}>
          <HandcartProvider client={client} {...settings}>
            {children}
          </HandcartProvider>
        </QueryClientProvider>
      </StrictMode>
    )
    return renderHook(hook, { wrapper, initialProps })
  }

  const item = (slug: string, quantity = 1) => ({
    productId: sandbox.catalog.products().find((product) => product.slug === slug)?.id ?? '',
    quantity,
  })

  async function logIn(credentials = MEMBER, shopper: AnyClient = client) {
    const { url } = await shopper.use(signIn).startLogin({ redirectUri: CALLBACK })
    await shopper.use(signIn).finishLogin(await sandbox.members.completeLogin(url, credentials))
  }

  async function placeOrder() {
    const cart = createCartStore(client)
    await cart.add(item('stoneware-mug'))
    return (await sandbox.shop.completeCheckout((await cart.checkout()).url)).orderId
  }

  const requestsTo = (path: RegExp) => sandbox.requests.filter((request) => path.test(request.path))

  return { sandbox, client, queries, visited, run, item, logIn, placeOrder, requestsTo }
}
