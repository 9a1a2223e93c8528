import { expect, it, vi } from 'vitest'
import {
  api,
  CLAIMS_V1,
  CLAIMS_V3,
  catalogOf,
  named,
  refusal,
  useEveryMock,
  V1_LIST,
  V3_LIST,
} from '../../../test/catalog'
import { wireClient } from '../../../test/wire'
import { oauthStrategy } from '../../index'
import { createCatalog } from '../index'

const CATEGORIES = '/categories/v1/categories/query'

const firstName = async (catalog) => (await catalog.listProducts()).items[0].name
const isProbe = ({ search }) => !!search.filter?.id
const v3List = () => api().post(V3_LIST, (body) => !isProbe(body))
const probe = () => api().post(V3_LIST, isProbe)

function answerAsV1Store(lists) {
  v3List().reply(428, refusal(CLAIMS_V1))
  probe().reply(428, refusal(CLAIMS_V1))
  api().post(V1_LIST).times(lists).reply(200, named('old'))
}

useEveryMock()

it('reads a V3 store without a question, and then knows its version', async () => {
  v3List().reply(200, named('new'))
  const catalog = catalogOf()
  expect(await firstName(catalog)).toBe('new')
  expect(await catalog.getVersion()).toBe('v3')
})

it('remembers that a store refused V3', async () => {
  answerAsV1Store(2)
  const catalog = catalogOf()
  expect([await firstName(catalog), await firstName(catalog)]).toEqual(['old', 'old'])
  expect(await catalog.getVersion()).toBe('v1')
})

it('shares what it knows with every catalog of the client, as a server makes one for each render', async () => {
  answerAsV1Store(3)
  const tokens = {
    accessToken: { value: 'access', expiresAt: 9e9 },
    refreshToken: { value: 'refresh', role: 'visitor' },
  }
  const client = wireClient({}, { auth: oauthStrategy({ clientId: 'shop', tokens }) })
  const done = new AbortController()
  await firstName(createCatalog(client.withOptions({ signal: done.signal })))
  done.abort()
  expect(await firstName(createCatalog(client))).toBe('old')
  expect(await firstName(createCatalog(client.withOptions({ language: 'fr' })))).toBe('old')
})

it('notices within a minute that a store has moved to V3, though V1 reads go on answering', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  answerAsV1Store(2)
  const catalog = catalogOf()
  expect(await firstName(catalog)).toBe('old')
  vi.advanceTimersByTime(60_000)
  probe().reply(200, {})
  v3List().twice().reply(200, named('new'))
  expect([await firstName(catalog), await firstName(catalog)]).toEqual(['new', 'new'])
})

it('follows a refusal of V1 at once', async () => {
  answerAsV1Store(1)
  const catalog = catalogOf()
  await firstName(catalog)
  api().post(V1_LIST).reply(428, refusal(CLAIMS_V3))
  v3List().reply(200, named('new'))
  expect(await firstName(catalog)).toBe('new')
})

it.each([200, 400])("does not take a %i for V3 categories as a V1 store's own", async (status) => {
  api().post(CATEGORIES).reply(status, {})
  probe().twice().reply(428, refusal(CLAIMS_V1))
  api()
    .post('/stores-reader/v2/collections/query')
    .reply(200, { collections: [{ id: 'c' }] })
  expect(await catalogOf().listCategories()).toMatchObject([{ id: 'c' }])
})

it('does not guess the version during an outage', async () => {
  probe().reply(503, {})
  await expect(catalogOf().getVersion()).rejects.toMatchObject({ status: 503 })
})

it('gives up after five attempts when each version points at the other', async () => {
  v3List().times(3).reply(428, refusal(CLAIMS_V1))
  probe().reply(428, refusal(CLAIMS_V1))
  api().post(V1_LIST).twice().reply(428, refusal(CLAIMS_V3))
  await expect(catalogOf().listProducts()).rejects.toMatchObject({ status: 428, code: CLAIMS_V1 })
})

it('starts with V1 when told to expect it', async () => {
  probe().reply(428, refusal(CLAIMS_V1))
  api().post(V1_LIST).reply(200, named('old'))
  expect(await firstName(catalogOf('v1'))).toBe('old')
})

it('reads V3 when a store that was expected to run V1 has migrated', async () => {
  probe().reply(200, {})
  api().post(V1_LIST).reply(200, named('old'))
  v3List().twice().reply(200, named('new'))
  const catalog = catalogOf('v1')
  expect([await firstName(catalog), await firstName(catalog)]).toEqual(['new', 'new'])
  expect(await catalog.getVersion()).toBe('v3')
})

it('reads V1 when V3 was expected in vain', async () => {
  answerAsV1Store(1)
  expect(await firstName(catalogOf('v3'))).toBe('old')
})

it('lets one caller abort while another waits for the same probe', async () => {
  const caller = new AbortController()
  v3List().twice().reply(428, refusal(CLAIMS_V1))
  probe().reply(() => {
    caller.abort('left')
    return [428, refusal(CLAIMS_V1)]
  })
  api().post(V1_LIST).reply(200, named('old')).post(V1_LIST).optionally().reply(200, named('old'))
  const catalog = catalogOf()
  const calls = [catalog.listProducts({}, { signal: caller.signal }), firstName(catalog)]
  expect(await Promise.allSettled(calls)).toMatchObject([{ reason: 'left' }, { value: 'old' }])
})

it("stops waiting for a new store when the client's signal aborts", async () => {
  const caller = new AbortController()
  api().post(V3_LIST).reply(428, refusal('CATALOG_V3_SITE_PROVISIONING'))
  const client = wireClient({}, { onResponse: () => setTimeout(() => caller.abort('left')) })
  const catalog = createCatalog(client.withOptions({ signal: caller.signal }), { version: 'v3' })
  await expect(catalog.listProducts()).rejects.toBe('left')
})
