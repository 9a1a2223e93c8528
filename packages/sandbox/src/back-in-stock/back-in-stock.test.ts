import { expect, it } from 'vitest'
import { errorOf, openCatalog } from '../../test/catalog'
import { OLDER_STORES_APP_ID, STORES_APP_ID } from '../catalog/store-types'

const BASE = '/back-in-stock-service/v1/back-in-stock-notification-requests'

const body = ({
  appId = OLDER_STORES_APP_ID,
  email = 'ada@example.com',
  price = '45.00',
} = {}) => ({
  request: { catalogReference: { appId, catalogItemId: 'skillet' }, email },
  itemDetails: { name: 'Skillet', price },
})

it("keeps a visitor's request once", async () => {
  const { visitor, sandbox } = await openCatalog()
  const { request } = (await visitor(BASE, body())).body
  expect(request).toMatchObject({ ...body().request, status: 'RECEIVED' })
  expect((await visitor(BASE, body())).body).toEqual({ request })
  await visitor(BASE, body({ email: 'bo@example.com' }))
  expect(sandbox.backInStock.requests()).toMatchObject([request, { email: 'bo@example.com' }])
})

it('refuses what live stores refuse', async () => {
  const { visitor, open } = await openCatalog()
  const refusalOf = async (change) => errorOf(await visitor(BASE, body(change)))
  expect(await refusalOf({ appId: STORES_APP_ID })).toEqual([428, 'REQUEST_COLLECTION_DISABLED'])
  expect(await refusalOf({ price: '$45.00' })).toEqual([400, 'itemDetails.price'])
  expect(await refusalOf({ email: 'ada' })).toEqual([400, 'request.email'])
  expect((await open(BASE, body())).status).toBe(401)
})

it('lets the merchant alone stop and start collecting', async () => {
  const { visitor, merchant, send } = await openCatalog()
  const app = { appId: OLDER_STORES_APP_ID }
  expect((await visitor(`${BASE}/settings/stop-collecting`, app)).status).toBe(403)
  await merchant(`${BASE}/settings/stop-collecting`, app)
  expect((await send('PUT', `${BASE}/settings`, {})).body.settings.collectionStates).toEqual([
    { ...app, collectingRequests: false },
  ])
  expect(errorOf(await visitor(BASE, body()))).toEqual([428, 'REQUEST_COLLECTION_DISABLED'])
  const start = (given) => merchant(`${BASE}/settings/start-collecting`, given)
  expect(errorOf(await start({ appId: STORES_APP_ID }))).toEqual([428, 'NOT_SUPPORTED_APP_DEF_ID'])
  await start(app)
  expect((await visitor(BASE, body())).status).toBe(200)
})
