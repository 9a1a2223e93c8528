// Runs in the page, with no server behind it.
import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createLoginFlow } from '@handcart/core/identity'
import { createCartStore, createCatalog, imageUrl } from '@handcart/core/storefront'
import { createWebhooks } from '@handcart/core/webhooks'
import { createSandbox } from '@handcart/sandbox'

async function open(options) {
  const sandbox = await createSandbox(options)
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const client = createClient({ auth, fetch: sandbox.fetch, retries: 0 })
  return {
    sandbox,
    client,
    catalog: createCatalog(client, { stockCounts: true }),
    cart: createCartStore(client),
  }
}

async function show(image) {
  const src = imageUrl(image, { width: 200 })
  const element = Object.assign(new Image(150), { src })
  document.body.append(element)
  await element.decode()
  return element.naturalWidth
}

const member = { email: 'shopper@example.com', password: 'sandbox-password' }

const scenarios = {
  async pictures(catalogVersion) {
    const { catalog, cart } = await open({ catalog: catalogVersion })
    const { items } = await catalog.listProducts({ limit: 24 })
    await cart.add((await catalog.getProduct({ slug: 'stoneware-mug' })).cartItem)
    const { lines } = await cart.refresh()
    return Promise.all([...items, ...lines].map(({ image }) => show(image)))
  },

  async purchase() {
    const { sandbox, catalog, cart } = await open()
    const heard = []
    const webhooks = createWebhooks({ publicKey: sandbox.publicKey })
    webhooks.on('wix.ecom.v1.order_created', ({ entityId }) => heard.push(entityId))
    sandbox.webhooks.subscribe(webhooks.handle)
    const { id, cartItem } = await catalog.getProduct({ slug: 'canvas-tote' })
    sandbox.catalog.setStock(id, 9)
    await cart.add({ ...cartItem, quantity: 7 })
    const { orderId } = await sandbox.shop.completeCheckout((await cart.checkout()).url)
    await sandbox.webhooks.flush()
    const [variant] = (await catalog.getProduct({ slug: 'canvas-tote' })).variants
    return { id, orderId, heard, left: variant.quantity }
  },

  async logins() {
    const { sandbox, client } = await open()
    const stop = sandbox.members.answerLoginFrames(window)
    const { status } = await createLoginFlow(client).login(member)
    stop()
    const { headers } = sandbox.requests.find(({ path }) => path.endsWith('/redirect-session'))
    return { status, origin: headers.origin }
  },

  async failures() {
    const { sandbox, catalog } = await open()
    sandbox.faults.add({ path: '/oauth2/token', status: 502, page: 'html' })
    const { status } = await catalog.listProducts().catch((error) => error)
    const { message } = await sandbox.listen().catch((error) => error)
    return { status, message }
  },
}

Object.assign(window, { scenarios })
