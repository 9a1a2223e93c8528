import { createClient, oauthStrategy } from '@handcart/core'
import { createCatalog } from '@handcart/core/storefront'
import { expect, it } from 'vitest'
import { V1_FILE } from '../../test/files'
import { fileWith, handcart } from '../../test/run'

it.each([
  [[], 'v3'],
  [['--catalog', 'V1'], 'v1'],
])("serves a file's products with %j until Ctrl-C", async (flags, version) => {
  const interruption = new AbortController()
  let ended: Promise<{ code: number }>
  const { baseUrl, clientId } = await new Promise((resolve, reject) => {
    ended = handcart(['sandbox', fileWith(V1_FILE), '--port', '0', '--json', ...flags], {
      signal: interruption.signal,
      onOutput: (text) => resolve(JSON.parse(text)),
    })
    ended.then(reject)
  })
  const catalog = createCatalog(createClient({ auth: oauthStrategy({ clientId }), baseUrl }))
  const { items } = await catalog.listProducts({ sort: 'name-asc' })
  expect(items.map(({ name, price }) => [name, Number(price.amount)])).toEqual([
    ['Apron', 16.5],
    ['Café Kettle', 36.45],
  ])
  expect(await catalog.getVersion()).toBe(version)

  interruption.abort()
  expect((await ended).code).toBe(0)
  await expect(fetch(baseUrl)).rejects.toThrow('fetch failed')
})

it.each([
  [['--port', 'eighty'], '--port must be'],
  [['--catalog', 'v2'], 'Allowed choices are v1, v3'],
  [['--currency', 'euros'], 'currency'],
  [['--webhook', 'localhost:3000'], '--webhook must be'],
])('refuses %j', async (flags, cause) => {
  expect(await handcart(['sandbox', ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  })
})
