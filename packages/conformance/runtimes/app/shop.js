// One shop for every host. The runner writes settings.js beside it.
import { createClient, oauthStrategy } from '@handcart/core'
import { createSessionHandler, requestSession } from '@handcart/core/server'
import { createCartStore, createCatalog, selectVariant } from '@handcart/core/storefront'
import { createWebhooks } from '@handcart/core/webhooks'
import { baseUrl, clientId, publicKey } from './settings.js'

// Made as the module loads, where Workers forbid I/O, timers and random values.
const client = createClient({ auth: oauthStrategy({ clientId }), baseUrl })
const catalog = createCatalog(client)
const coldCatalog = createCatalog(client.withAuth(oauthStrategy({ clientId })))
const sessionHandler = createSessionHandler({ clientId, baseUrl })

export const webhooks = createWebhooks({ publicKey })
/** The subtotal of each order that a webhook has told of. */
export const ordered = []
webhooks.on('wix.ecom.v1.order_created', ({ entity }) => {
  ordered.push(entity.priceSummary.subtotal.amount)
})

const readMug = () => catalog.getProduct({ slug: 'stoneware-mug' })

function withCart(work) {
  return async (request) => {
    const session = requestSession(request)
    const shopper = client.withAuth(oauthStrategy({ clientId, storage: session.storage }))
    const cart = createCartStore(shopper)
    try {
      const result = await work(cart, request)
      const { role } = await shopper.auth.getSession()
      return session.commit(Response.json({ role, count: cart.getState().count, ...result }))
    } finally {
      cart.dispose()
    }
  }
}

const routes = {
  'GET /product': async () => Response.json(await readMug()),
  'GET /impatient': async () => {
    const lookup = { slug: 'stoneware-mug' }
    const signal = AbortSignal.timeout(100)
    return Response.json(await coldCatalog.getProduct(lookup, { signal }).catch(() => 'gave up'))
  },
  'GET /patient': async () => Response.json(await coldCatalog.getProduct({ slug: 'canvas-tote' })),
  'GET /cart': withCart(async (cart) => {
    await cart.refresh()
  }),
  'POST /cart': withCart(async (cart) => {
    await cart.add({ ...selectVariant(await readMug(), {}).cartItem, quantity: 2 })
  }),
  'POST /checkout': withCart((cart, request) =>
    cart.checkout({ returnUrl: new URL(request.url).origin }),
  ),
  'GET /session': sessionHandler.GET,
  'POST /webhooks': webhooks.handle,
  'GET /ordered': () => Response.json(ordered),
}

export default {
  // The host's own further arguments go along, as they do to `export default { fetch: handle }`.
  fetch(request, ...rest) {
    const route = routes[`${request.method} ${new URL(request.url).pathname}`]
    return route ? route(request, ...rest) : new Response(null, { status: 404 })
  },
}
