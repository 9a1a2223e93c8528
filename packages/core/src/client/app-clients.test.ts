import { createSandbox } from '@handcart/sandbox'
import { expect, it } from 'vitest'
import { failureOf } from '../../test/shop'
import { createAppClients } from '../index'
import { products } from '../stores/index'

/** Three sites, of which the first holds one product, the second two and the third three. */
async function threeSites(options = {}) {
  const first = await createSandbox({ productCount: 1 })
  const sites = [
    first,
    await first.addSite({ productCount: 2 }),
    await first.addSite({ productCount: 3 }),
  ]
  const { appId, appSecret, fetch } = first
  const clientFor = createAppClients({ appId, appSecret, fetch, modules: { products }, ...options })
  return {
    sites,
    clientFor,
    count: async ({ instanceId }) =>
      (await clientFor(instanceId).products.queryProducts().find()).items.length,
    grants: () => first.requests.filter(({ path }) => path === '/oauth2/token').length,
  }
}

it('acts on the site of each installation, with one token for each', async () => {
  const { sites, count, grants } = await threeSites()
  expect(await Promise.all([...sites, ...sites].map(count))).toEqual([1, 2, 3, 1, 2, 3])
  await count(sites[1])
  expect(grants()).toBe(3)
})

it('forgets the installation that was used longest ago', async () => {
  const { sites, count, grants } = await threeSites({ maxClients: 2 })
  const [a, b, c] = sites
  for (const site of [a, b, a, c, a]) await count(site)
  expect(grants()).toBe(3)
  expect([await count(b), grants()]).toEqual([2, 4])
})

it('fails for a site that removed the app, and recovers when it is back', async () => {
  const { sites, count } = await threeSites()
  const site = sites[1]
  await count(site)
  site.removeApp()
  expect(await failureOf(count(site))).toMatchObject({ kind: 'auth', code: 'invalid_grant' })
  site.installApp()
  expect(await count(site)).toBe(2)
})

it('names a missing instance id or secret, and a misspelt option', async () => {
  const { clientFor } = await threeSites()
  expect(() => clientFor(undefined)).toThrow('instanceId')
  expect(() => createAppClients({ appId: 'app' })).toThrow('appSecret')
  expect(() => createAppClients({ appId: 'a', appSecret: 's', maxclients: 1 })).toThrow(
    'maxclients',
  )
})
