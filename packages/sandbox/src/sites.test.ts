import { decodeJwt } from 'jose'
import { describe, expect, it } from 'vitest'
import { caller } from '../test/shopper'
import { createSandbox } from './index'

const SEARCH = '/stores-reader/v1/products/query-platformized'

/** Two sites, told apart by how many products they hold. Every call goes to the first one's host. */
async function twoSites() {
  const first = await createSandbox({ productCount: 1 })
  const events = []
  first.webhooks.subscribe(async (request) => {
    events.push(JSON.parse(decodeJwt(await request.text()).data))
    return new Response()
  })
  const second = await first.addSite({ productCount: 2 })
  const grant = (fields) =>
    caller(first, {})('/oauth2/token', {
      grant_type: 'client_credentials',
      client_id: first.appId,
      client_secret: first.appSecret,
      ...fields,
    })
  return {
    first,
    second,
    grant,
    appOn: async ({ instanceId }) => ({
      authorization: (await grant({ instance_id: instanceId })).body.access_token,
    }),
    async productsFor(headers) {
      const { status, body } = await caller(first, headers)(SEARCH, { query: {} })
      return body.products?.length ?? status
    },
    async heard() {
      await first.webhooks.flush()
      return events.splice(0)
    },
  }
}

it('a single site serves an app that names no instance', async () => {
  const sandbox = await createSandbox()
  const { status } = await caller(sandbox, {})('/oauth2/token', {
    grant_type: 'client_credentials',
    client_id: sandbox.appId,
    client_secret: sandbox.appSecret,
  })
  expect(status).toBe(200)
})

describe('several sites', () => {
  it('answer for the site of the token, or of the site id', async () => {
    const { first, second, appOn, productsFor } = await twoSites()
    const keyFor = (siteId) => ({ authorization: first.apiKey, 'wix-site-id': siteId })
    const callers = [await appOn(first), await appOn(second), keyFor(second.siteId), keyFor('x')]
    expect(await Promise.all(callers.map(productsFor))).toEqual([1, 2, 2, 403])
  })

  it('refuse an app that names no instance, or a foreign one', async () => {
    const { grant } = await twoSites()
    expect((await grant({})).body).toEqual({
      error: 'invalid_request',
      error_description: 'instanceId is required.',
    })
    expect((await grant({ instance_id: crypto.randomUUID() })).body.error).toBe('invalid_grant')
  })

  it('need no instance from a headless client with the secret', async () => {
    const { first, grant, productsFor } = await twoSites()
    const client_id = first.clientId
    expect((await grant({ client_id, client_secret: 'x' })).body.error).toBe('invalid_client')
    const { body } = await grant({ client_id })
    expect(await productsFor({ authorization: body.access_token })).toBe(1)
  })

  it('name their own installation in each event', async () => {
    const { first, second, heard } = await twoSites()
    expect(await heard()).toMatchObject([
      {
        eventType: 'AppInstalled',
        instanceId: second.instanceId,
        accountInfo: { siteId: second.siteId },
        data: JSON.stringify({ appId: first.appId }),
      },
    ])
    for (const site of [first, second]) {
      site.catalog.setStock(site.catalog.products()[0].id, 77)
      const instances = new Set((await heard()).map(({ instanceId }) => instanceId))
      expect([...instances]).toEqual([site.instanceId])
    }
  })
})

it('cuts a removed app off from that site alone, until it is installed again', async () => {
  const { first, second, grant, appOn, productsFor, heard } = await twoSites()
  const tokens = [await appOn(first), await appOn(second)]
  await heard()

  second.removeApp()
  second.removeApp()
  second.catalog.setStock(second.catalog.products()[0].id, 77)
  expect(await heard()).toMatchObject([{ eventType: 'AppRemoved', instanceId: second.instanceId }])
  expect(await Promise.all(tokens.map(productsFor))).toEqual([1, 401])
  expect((await grant({ instance_id: second.instanceId })).status).toBe(400)

  second.installApp()
  expect(await heard()).toMatchObject([{ eventType: 'AppInstalled' }])
  expect(await productsFor(await appOn(second))).toBe(2)
})
