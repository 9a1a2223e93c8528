import { dequal } from 'dequal'
import { Hono } from 'hono'
import { OLDER_STORES_APP_ID } from '../catalog/store-types'
import { readEmail } from '../identity/input'
import {
  type Input,
  optionalObject,
  optionalString,
  readInput,
  requireObject,
  requireString,
  violation,
} from '../kernel/body'
import type { Context } from '../kernel/context'
import { applicationError } from '../kernel/errors'

const BASE = '/back-in-stock-service/v1/back-in-stock-notification-requests'

/** A shopper's wish to hear when an item is back. The sandbox keeps it, and sends no e-mail. */
export interface BackInStockRequest {
  id: string
  catalogReference: { appId: string; catalogItemId: string; options?: Record<string, unknown> }
  email: string
  itemUrl?: string
  status: 'RECEIVED'
  createdDate: string
}

export interface BackInStockControls {
  /** Copies of the requests, oldest first. */
  requests(): BackInStockRequest[]
}

function readRequest(input: Input): Omit<BackInStockRequest, 'id' | 'status' | 'createdDate'> {
  const request = requireObject(input.request, 'request')
  const field = 'request.catalogReference'
  const reference = requireObject(request.catalogReference, field)
  const details = requireObject(input.itemDetails, 'itemDetails')
  requireString(details.name, 'itemDetails.name')
  if (!/^\d+(\.\d+)?$/.test(requireString(details.price, 'itemDetails.price'))) {
    throw violation('itemDetails.price', 'must be a decimal value', 'DECIMAL_VALUE')
  }
  optionalObject(details.image, 'itemDetails.image')
  return {
    // Guess: a back-in-stock request is taken without asking whether its item exists or is sold
    // out.
    catalogReference: {
      appId: requireString(reference.appId, `${field}.appId`),
      catalogItemId: requireString(reference.catalogItemId, `${field}.catalogItemId`),
      options: optionalObject(reference.options, `${field}.options`),
    },
    email: readEmail(request.email, 'request.email'),
    itemUrl: optionalString(request.itemUrl, 'request.itemUrl'),
  }
}

export function createBackInStock(context: Context): {
  routes: Hono
  controls: BackInStockControls
} {
  const requests: BackInStockRequest[] = []
  // A live store starts with this off. Here it is on, so that a form works without a merchant.
  let collecting = true
  const settings = (): object => ({
    settings: {
      collectionStates: [{ appId: OLDER_STORES_APP_ID, collectingRequests: collecting }],
    },
  })

  const routes = new Hono()
    .post(BASE, async (c) => {
      context.authenticate(c)
      const given = readRequest(await readInput(c))
      if (!collecting || given.catalogReference.appId !== OLDER_STORES_APP_ID) {
        const description = 'Requests are not being collected for this app.'
        throw applicationError(428, 'REQUEST_COLLECTION_DISABLED', description)
      }
      const earlier = requests.find(
        ({ email, catalogReference }) =>
          email === given.email && dequal(catalogReference, given.catalogReference),
      )
      // Guess: a repeated back-in-stock request gets the first one, though an error code is
      // declared for it too.
      if (earlier) return c.json({ request: earlier })
      const createdDate = new Date(context.clock.now()).toISOString()
      requests.push({ id: crypto.randomUUID(), ...given, status: 'RECEIVED', createdDate })
      return c.json({ request: requests.at(-1) })
    })
    // This PUT only reads.
    .put(`${BASE}/settings`, (c) => {
      context.requireMerchant(c)
      return c.json(settings())
    })
  for (const action of ['start', 'stop']) {
    routes.post(`${BASE}/settings/${action}-collecting`, async (c) => {
      context.requireMerchant(c)
      if (requireString((await readInput(c)).appId, 'appId') !== OLDER_STORES_APP_ID) {
        throw applicationError(428, 'NOT_SUPPORTED_APP_DEF_ID', 'This app is not supported.')
      }
      collecting = action === 'start'
      return c.json(settings())
    })
  }
  return { routes, controls: { requests: () => structuredClone(requests) } }
}
