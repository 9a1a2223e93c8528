import { describe, expect, it } from 'vitest'
import { answerInTurn } from '../../test/scripted'
import { describeCalls, useNock, wireClient } from '../../test/wire'
import { products } from './index'

const draft = { name: 'Mug', productType: 'physical', priceData: { price: 12.5 } }
const product = { id: 'mug', ...draft }
const collection = { id: 'sale', name: 'Sale' }
const overrides = [
  { choices: { Size: 'M' }, price: 15, cost: 5, weight: 0.4 },
  { variantIds: ['large'], visible: false },
]
const media = [
  { url: 'https://cdn.example/mug.jpg' },
  { mediaId: 'a.jpg', choice: { option: 'Color', choice: 'Blue' } },
]
const choiceMedia = [{ option: 'Color', choice: 'Blue', mediaIds: ['a.jpg'] }]
const productIds = ['mug', 'bowl']

function write(name, args, request, body, answer, result) {
  const call = (api) => api[name](...args)
  return { name, call, request: request.replace(' ', ' /stores/v1'), body, answer, result }
}

describe('writes', () => {
  const variants = { variants: [{ id: 'large' }] }
  // biome-ignore format: One call a row reads as a table.
  describeCalls(products, [
    write('createProduct', [draft], 'POST /products', { product: draft }, { product }, product),
    write('updateProduct', ['mug', draft], 'PATCH /products/mug', { product }, { product }, product),
    write('deleteProduct', ['mug'], 'DELETE /products/mug'),
    write('updateProductVariants', ['mug', overrides], 'PATCH /products/mug/variants', { variants: overrides }, variants, variants),
    write('resetAllProductVariantData', ['mug'], 'POST /products/mug/variants/resetToDefault', {}),
    write('addProductsToCollection', ['sale', productIds], 'POST /collections/sale/productIds', { productIds }),
    write('removeProductsFromCollection', ['sale', productIds], 'POST /collections/sale/productIds/delete', { productIds }),
    write('addProductMedia', ['mug', media], 'POST /products/mug/media', { media }),
    write('removeProductMedia', ['mug', ['a.jpg']], 'POST /products/mug/media/delete', { mediaIds: ['a.jpg'] }),
    write('removeAllProductMedia', ['mug'], 'POST /products/mug/media/delete', { mediaIds: [] }),
    write('addProductMediaToChoices', ['mug', choiceMedia], 'PATCH /products/mug/choices/media', { media: choiceMedia }),
    write('removeProductMediaFromChoices', ['mug', choiceMedia], 'POST /products/mug/choices/media/delete', { media: choiceMedia }),
    write('deleteProductOptions', ['mug'], 'DELETE /products/mug/options'),
    write('removeBrand', ['mug'], 'POST /products/mug/remove-brand', {}),
    write('removeRibbon', ['mug'], 'POST /products/mug/remove-ribbon', {}),
    write('createCollection', [{ name: 'Sale' }], 'POST /collections', { collection: { name: 'Sale' } }, { collection }, collection),
    write('updateCollection', ['sale', { name: 'Sale' }], 'PATCH /collections/sale', { collection }, { collection }, collection),
    write('deleteCollection', ['sale'], 'DELETE /collections/sale'),
  ])
})

describe('calls that are refused before anything is sent', () => {
  const all = 'is empty, which would mean all'
  // biome-ignore format: One call a row reads as a table.
  it.each([
    ['removeProductMedia', ['mug', []], `mediaIds ${all}. For that, use removeAllProductMedia`],
    ['removeProductMedia', ['mug'], `mediaIds ${all}`],
    ['removeProductMedia', ['mug', [undefined]], `mediaIds ${all}`],
    ['removeProductMediaFromChoices', ['mug', []], `media ${all}`],
    ['removeProductMediaFromChoices', ['mug', [{ option: 'Color', choice: 'Blue' }]], `mediaIds ${all}`],
    ['updateProductVariants', ['mug', [{ price: 1 }]], `choices or variantIds ${all}`],
    ['updateProductVariants', ['mug', [{ variantIds: [], price: 1 }]], `choices or variantIds ${all}`],
    ['updateProductVariants', ['mug', [{ choices: { Size: undefined }, price: 1 }]], `choices or variantIds ${all}`],
    ['queryProductVariants', ['mug', { variantIds: [] }], `variantIds ${all}`],
    ['createProduct', [{ priceData: { price: Number.NaN } }], '"price" is NaN'],
    ['updateProduct', ['mug', { weight: Infinity }], '"weight" is Infinity'],
    ['updateProductVariants', ['mug', [{ variantIds: ['a'], cost: -Infinity }]], '"cost" is -Infinity'],
    ['deleteProduct', [''], 'id must be non-empty text'],
    ['deleteProductOptions', ['..'], 'id must be non-empty text'],
    ['deleteCollection', [undefined], 'id must be non-empty text'],
  ])('%s(%j)', async (name, args, message) => {
    const sent = []
    const api = wireClient({}, { onRequest: (event) => sent.push(event) }).use(products)
    await expect(api[name](...args)).rejects.toMatchObject({
      kind: 'usage',
      message: expect.stringContaining(message),
    })
    expect(sent).toEqual([])
  })
})

describe('failed writes', () => {
  useNock()

  it('explains a V1 write on a V3 store, and keeps the facts', async () => {
    const code = 'CATALOG_V3_CALLING_CATALOG_V1_API'
    const body = { message: 'Wrong version', details: { applicationError: { code } } }
    answerInTurn([428, body, { 'x-wix-request-id': 'request-1' }])
    await expect(wireClient().use(products).createProduct(draft)).rejects.toMatchObject({
      kind: 'application',
      message: 'This store runs Catalog V3, which refuses V1 writes: Wrong version',
      status: 428,
      code,
      requestId: 'request-1',
    })
  })

  it('does not repeat a write after a 500', async () => {
    const sent = answerInTurn([500, {}], { product })
    await expect(wireClient().use(products).createProduct(draft)).rejects.toMatchObject({
      status: 500,
    })
    expect(sent).toHaveLength(1)
  })
})
