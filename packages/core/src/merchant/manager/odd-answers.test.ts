import { expect, it } from 'vitest'
import { mug, openManager, shirt } from '../../../test/manager'

// Answers that Wix's declarations allow and that the sandbox never gives.

/** `edit(path, body, send)` gives the JSON answer to a request, or nothing to leave it alone. */
async function openEdited(version, edit) {
  async function fetch(url, init) {
    const send = async (body) =>
      (await opened.sandbox.fetch(url, { ...init, body: JSON.stringify(body) })).json()
    const answer = await edit(new URL(url).pathname, JSON.parse(init.body ?? '{}'), send)
    return answer ? Response.json(answer) : opened.sandbox.fetch(url, init)
  }
  const opened = await openManager(version, undefined, { fetch })
  return opened
}

it('writes the stock of a V3 product that was created without it', async () => {
  const { manager, draftOf } = await openEdited('v3', async (path, body, send) => {
    if (!path.endsWith('with-inventory/create')) return undefined
    for (const variant of body.products[0].variantsInfo.variants) variant.inventoryItem = undefined
    return { ...(await send(body)), inventoryResults: { error: { code: 'INTERNAL' } } }
  })
  expect((await manager.sync([{ handle: 'cap', name: 'Cap', price: '8' }])).created).toEqual([
    'cap',
  ])
  expect((await draftOf('cap')).stock).toBe(true)
})

it('reads the variants that a V1 query leaves out', async () => {
  const { manager, draftOf } = await openEdited('v1', async (path, body, send) =>
    path.endsWith('products/query') ? send({ ...body, includeVariants: false }) : undefined,
  )
  await manager.sync([shirt])
  expect((await draftOf('Shirt_1')).variants).toMatchObject([
    { sku: 'SHIRT-S' },
    { sku: 'SHIRT-M' },
  ])
})

it('says so if a V1 store drops the note that holds a handle', async () => {
  const { manager } = await openEdited('v1', async (path, { product }, send) =>
    path === '/stores/v1/products'
      ? send({ product: { ...product, seoData: undefined } })
      : undefined,
  )
  expect(await manager.sync([mug, shirt])).toMatchObject({
    created: ['mug'],
    failed: [{ handle: 'Shirt_1', code: 'HANDLE_NOT_KEPT' }],
  })
})
