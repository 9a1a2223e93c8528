import { describe, expect, it } from 'vitest'
import { openBackOffice, outcomesOf, STORES, treeReference } from '../../../../test/back-office'
import { errorOf, slugsOf } from '../../../../test/catalog'
import { STORES_APP_ID } from '../../store-types'

async function open() {
  const shop = await openBackOffice()
  const call = (method, path, body = {}) =>
    shop.send(method, `/categories/v1${path}`, { treeReference, ...body })
  const create = async (name, parent?) =>
    (await call('POST', '/categories', { category: { name, parentCategory: { id: parent?.id } } }))
      .body.category
  const item = (slug) => ({ catalogItemId: shop.idOf(slug), appId: STORES_APP_ID })
  const within = async ({ id }) =>
    slugsOf(
      await shop.visitor(`${STORES}/products/search`, {
        search: { filter: { 'allCategoriesInfo.categories': { $matchItems: [{ id }] } } },
      }),
    )
  const visible = async () =>
    (await call('POST', '/categories/query')).body.categories.map(({ slug }) => slug).slice(7)
  return { ...shop, call, create, item, within, visible }
}

describe('the category tree', () => {
  it('refuses writes that overlap, and allows a name twice', async () => {
    const { call, create, visible } = await open()
    const answers = await Promise.all(
      ['Gifts', 'Gifts'].map((name) => call('POST', '/categories', { category: { name } })),
    )
    expect(answers.map(errorOf).sort()).toEqual([
      [200, undefined],
      [409, 'INVALID_REVISION'],
    ])
    await create('Gifts')
    expect(await visible()).toEqual(['gifts', 'gifts-1'])
  })

  it('finds products through the categories above theirs, also after a move', async () => {
    const { call, create, item, within } = await open()
    const [gifts, toys] = [await create('Gifts'), await create('Toys')]
    const small = await create('Small', gifts)
    const items = [item('canvas-tote'), item('canvas-tote'), item('nothing')]
    expect(
      outcomesOf((await call('POST', `/bulk/categories/${small.id}/add-items`, { items })).body),
    ).toEqual([true, 'ALREADY_EXISTS', 'PRODUCT_NOT_FOUND'])
    expect([await within(gifts), await within(toys)]).toEqual([['canvas-tote'], []])
    const move = ({ id }, parent) =>
      call('POST', `/categories/${id}/move`, { parentCategoryId: parent.id, position: 'LAST' })
    expect(errorOf(await move(gifts, small))).toEqual([428, 'TREE_CYCLE_DETECTED'])
    await move(small, toys)
    expect([await within(gifts), await within(toys)]).toEqual([[], ['canvas-tote']])
  })

  it('lists the items of a category in pages, with or without those below it', async () => {
    const { call, create, item, merchant } = await open()
    const gifts = await create('Gifts')
    const items = [item('stoneware-mug'), item('canvas-tote')]
    await call('POST', `/bulk/categories/${(await create('Small', gifts)).id}/add-items`, { items })
    const list = async (more) =>
      (
        await merchant(
          `/categories/v1/categories/${gifts.id}/list-items?treeReference.appNamespace=@wix/stores&${more}`,
        )
      ).body
    expect((await list('')).items).toEqual([])
    const first = await list('includeItemsFromSubcategories=true&cursorPaging.limit=1')
    const second = await list(`cursorPaging.cursor=${first.pagingMetadata.cursors.next}`)
    expect([...first.items, ...second.items]).toEqual(items)
  })

  it('hides and deletes a whole branch, but no product', async () => {
    const { call, create, item, visible, get, listen } = await open()
    const gifts = await create('Gifts')
    const small = await create('Small', gifts)
    await call('POST', '/bulk/categories/set-item-categories', {
      item: item('canvas-tote'),
      categoryIds: [small.id],
    })
    expect(await get('canvas-tote')).toMatchObject({ mainCategoryId: small.id, revision: '1' })
    const show = ({ id }, revision, shown) =>
      call('PATCH', '/categories/visibility', { categoryId: id, revision, visible: shown })
    await show(gifts, '1', false)
    expect(await visible()).toEqual([])
    expect(errorOf(await show(small, '2', true))).toEqual([428, 'PARENT_CATEGORY_HIDDEN'])
    const events = listen()
    await call('DELETE', `/categories/${gifts.id}`)
    expect((await get('canvas-tote')).directCategoriesInfo.categories).toHaveLength(1)
    expect((await events()).map(({ type }) => type.split('.').at(-1))).toEqual([
      'category_deleted',
      'category_deleted',
      'category_item_removed_from_category',
    ])
  })

  it('needs revisions and free slugs, and keeps All Products to itself', async () => {
    const { call, create, merchant, item } = await open()
    const { id } = await create('Gifts')
    const patch = (category) => call('PATCH', `/categories/${id}`, { category })
    expect((await patch({ revision: '1', name: 'Presents' })).body.category).toMatchObject({
      name: 'Presents',
      slug: 'gifts',
      revision: '2',
    })
    expect(errorOf(await patch({ revision: '1' }))).toEqual([409, 'INVALID_REVISION'])
    expect(errorOf(await patch({ revision: '2', slug: 'sale' }))).toEqual([409, 'DUPLICATE_SLUG'])
    const { categoryId } = (await merchant(`${STORES}/all-products-category`)).body
    const answer = await call('POST', '/bulk/categories/remove-item', {
      item: item('canvas-tote'),
      categoryIds: [categoryId],
    })
    expect(outcomesOf(answer.body)).toEqual(['MANAGED_CATEGORY_OPERATION_NOT_ALLOWED'])
  })
})
