// A user's program. The tests compile or bundle it in each way that users do, and read its report.
import { createClient, HandcartError, memoryStorage, oauthStrategy } from '@handcart/core'
import { getClient, runWithClient } from '@handcart/core/context'
import { orders } from '@handcart/core/ecom'
import { signIn } from '@handcart/core/identity'
import { brandsV3 } from '@handcart/core/merchant'
import { redirects } from '@handcart/core/redirects'
import { createSessionHandler } from '@handcart/core/server'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import { products } from '@handcart/core/stores'
import { createWebhooks } from '@handcart/core/webhooks'
import { HandcartProvider, Price, useCart, useProduct } from '@handcart/react'
import { memberQuery, productQuery } from '@handcart/react/queries'
import { createSandbox, type Sandbox } from '@handcart/sandbox'
import { QueryClient, QueryClientProvider } from '@tanstack/react-query'
import { createElement, type ReactElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'

const MUG = { slug: 'stoneware-mug' }

function openShop(clientId: string, baseUrl: string) {
  const modules = { orders, products, redirects, signIn }
  return createClient({
    auth: oauthStrategy({ clientId, storage: memoryStorage() }),
    baseUrl,
    modules,
  })
}
type Shop = ReturnType<typeof openShop>

/** Buys two mugs, and gives the order as its webhook tells it. */
async function purchase(shop: Shop, sandbox: Sandbox): Promise<unknown[]> {
  const ordered: unknown[] = []
  const webhooks = createWebhooks({ publicKey: sandbox.publicKey })
  webhooks.on('wix.ecom.v1.order_created', ({ entity }) => {
    ordered.push([entity.lineItems?.[0]?.quantity, entity.priceSummary?.subtotal?.amount])
  })
  sandbox.webhooks.subscribe(webhooks.handle)

  const mug = await createCatalog(shop).getProduct(MUG)
  const item = mug && selectVariant(mug, {}).cartItem
  if (!item) throw new Error('The store has no mug for sale')
  const cart = createCartStore(shop)
  await cart.add({ ...item, quantity: 2 })
  const { url } = await cart.checkout({ returnUrl: 'https://shop.example/' })
  await sandbox.shop.completeCheckout(url)
  await sandbox.webhooks.flush()
  cart.dispose()
  return ordered
}

function Mug(): ReactElement {
  const { data } = useProduct(MUG)
  return createElement('p', null, data?.name, data && createElement(Price, { value: data.price }))
}

async function render(client: Shop): Promise<string> {
  const queries = new QueryClient()
  await queries.fetchQuery(productQuery(client, MUG))
  const page = createElement(HandcartProvider, { client }, createElement(Mug))
  const html = renderToStaticMarkup(createElement(QueryClientProvider, { client: queries }, page))
  queries.clear()
  return html
}

/** For each entry, whether the error that it throws is the main entry's class. */
async function errorClasses(shop: Shop, baseUrl: string): Promise<Record<string, boolean>> {
  const failures: Record<string, () => unknown> = {
    context: () => getClient(),
    ecom: () => shop.orders.getOrder(''),
    identity: () => shop.signIn.finishLogin('https://shop.example/?code=unknown'),
    merchant: () => shop.use(brandsV3).getBrand(''),
    redirects: () => shop.redirects.createRedirectSession({} as never),
    server: () => createSessionHandler({ clientId: '' }),
    storefront: () => createCatalog(shop).getProduct({ slug: '' }),
    stores: () => shop.products.getProduct('unknown'),
    webhooks: () => createWebhooks({ publicKey: '' }),
    react: () => renderToStaticMarkup(createElement(() => useCart().count)),
    queries: () => memberQuery(createClient({ baseUrl, auth: undefined as never })),
  }
  const verdicts: Record<string, boolean> = {}
  for (const [entry, fail] of Object.entries(failures)) {
    try {
      await fail()
      verdicts[entry] = false
    } catch (error) {
      verdicts[entry] = error instanceof HandcartError
    }
  }
  return verdicts
}

/** Never runs. These lines would compile if the declarations had decayed to `any`. */
export function misuse(shop: Shop, sandbox: Sandbox): void {
  // @ts-expect-error The module was not given to createClient.
  shop.currentCart
  // @ts-expect-error An id is a string.
  shop.products.getProduct(1)
  // @ts-expect-error A price is an amount with a currency.
  createElement(Price, { value: 18 })
  // @ts-expect-error There is no such catalog version.
  sandbox.configure({ catalog: 'v2' })
}

export async function report(): Promise<object> {
  const sandbox = await createSandbox()
  const { url, close } = await sandbox.listen(0)
  try {
    const shop = openShop(sandbox.clientId, url)
    const ordered = await runWithClient(shop, () => purchase(getClient<Shop>(), sandbox))
    const html = await render(shop)
    return { ordered, html, errors: await errorClasses(shop, url) }
  } finally {
    await close()
  }
}
