import { createClient, memoryStorage, oauthStrategy } from '@handcart/core'
import { createCartStore } from '@handcart/core/storefront'
import { createSandbox } from '@handcart/sandbox'
import { derived, get } from 'svelte/store'
import { expect, it } from 'vitest'

it("works with Svelte's own store functions", async () => {
  const sandbox = await createSandbox()
  const auth = oauthStrategy({ clientId: sandbox.clientId, storage: memoryStorage() })
  const cart = createCartStore(createClient({ auth, fetch: sandbox.fetch }))
  const mug = sandbox.catalog.products().find(({ slug }) => slug === 'stoneware-mug')
  const counts = []
  const stop = derived(cart, ({ count }) => count).subscribe((count) => counts.push(count))
  expect(counts).toEqual([0])

  await cart.add({ productId: mug.id, quantity: 2 })
  expect(get(cart)).toBe(cart.getState())
  stop()
  await cart.clear()
  expect(counts).toEqual([0, 2])
})
