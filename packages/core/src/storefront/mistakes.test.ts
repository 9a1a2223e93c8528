import { expect, it } from 'vitest'
import { wireClient } from '../../test/wire'
import { createCatalog, formatMoney, selectVariant } from './index'

it.each([
  ['createClient', () => createCatalog()],
  ['"query"', () => createCatalog(wireClient()).listProducts({ query: 'mug' })],
  ['getProduct({ slug })', () => createCatalog(wireClient()).getProduct('mug')],
  ['catalog.getProduct', () => selectVariant(Promise.resolve({}))],
  ['catalog.getProduct', () => selectVariant(null)],
  ['{ amount, currency }', () => formatMoney(18)],
])('points a wrong call to %s', async (hint, call) => {
  await expect(async () => call()).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringContaining(hint),
  })
})
