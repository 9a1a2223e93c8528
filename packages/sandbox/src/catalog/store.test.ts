import { describe, expect, it } from 'vitest'
import { createControls } from './controls'
import { createState } from './state'
import { createStore } from './store'
import { OLDER_STORES_APP_ID, STORES_APP_ID } from './store-types'

function open(catalog) {
  const settings = { catalog, currency: 'USD' }
  const state = createState({
    settings,
    clock: { now: () => 0 },
    origin: () => '',
    pictureUrl: (id) => `/media/${id}`,
    emit() {},
  })
  const [store, controls] = [createStore(state), createControls(state)]
  const find = (slug) => state.products.all().find((product) => product.slug === slug)
  function reference(slug, options?) {
    const { id, variants } = find(slug)
    const variantId = catalog === 'v3' ? variants[0].id : undefined
    return { appId: STORES_APP_ID, catalogItemId: id, options: { variantId, ...options } }
  }
  return {
    store,
    controls,
    find,
    reference,
    resolve: (slug, options?) => store.resolve(reference(slug, options)),
  }
}

describe.each(['v1', 'v3'])('a catalog reference on %s', (catalog) => {
  it('needs the variant, the unmanaged choices and the mandatory text', () => {
    const { resolve, find } = open(catalog)
    expect(resolve('enamel-bowl', { variantId: undefined })).toBeUndefined()
    expect(resolve('enamel-bowl', { variantId: find('enamel-bowl').variants[1].id })).toMatchObject(
      {
        price: 15,
        fullPrice: 25,
        choices: [{ name: 'Color', value: 'Blue' }],
        image: { id: 'enamel-bowl_blue.svg' },
      },
    )
    expect(resolve('wool-socks')).toBeUndefined()
    expect(resolve('wool-socks', { options: { Size: 'XXL' } })).toBeUndefined()
    expect(resolve('wool-socks', { options: { Size: 'M' } }).choices).toEqual([
      { name: 'Size', value: 'M' },
    ])
    expect(resolve('engraved-serving-board')).toBeUndefined()
    expect(
      resolve('leather-notebook', { customTextFields: { Monogram: 'x'.repeat(21) } }),
    ).toBeUndefined()
    expect(
      resolve('leather-notebook', { customTextFields: { Monogram: 'AM' } }).customText,
    ).toEqual([{ name: 'Monogram', value: 'AM' }])
  })

  it('may have the older app id, repeat its options, and leave out the only variant', () => {
    const { resolve, reference, store, find } = open(catalog)
    const older = { ...reference('stoneware-mug'), appId: OLDER_STORES_APP_ID }
    expect(store.resolve(older).name).toBe('Stoneware Mug')
    expect(store.resolve({ ...older, appId: 'another' })).toBeUndefined()
    expect(resolve('stoneware-mug', { variantId: undefined }).price).toBe(18)
    const variantId = find('enamel-bowl').variants[1].id
    expect(resolve('enamel-bowl', { variantId, options: { Color: 'Blue' } }).choices).toHaveLength(
      1,
    )
  })

  it('puts stock back, also for a product that has since been hidden', () => {
    const { reference, store, find } = open(catalog)
    find('canvas-tote').visible = false
    store.returnStock([
      { catalogReference: reference('canvas-tote'), quantity: 2 },
      { catalogReference: { catalogItemId: 'deleted' }, quantity: 1 },
    ])
    expect(find('canvas-tote').variants[0].quantity).toBe(7)
  })

  it('follows stock and the preorder limit', () => {
    const { resolve, reference, store, controls, find } = open(catalog)
    const preorder = { preOrderRequested: true }
    store.takeStock([
      { catalogReference: reference('canvas-tote'), quantity: 2 },
      { catalogReference: reference('ceramic-table-lamp', preorder), quantity: 3 },
    ])
    const left = (slug, options?) => resolve(slug, options).availableQuantity
    expect([
      left('canvas-tote'),
      left('ceramic-table-lamp', preorder),
      left('cast-iron-skillet'),
      left('stoneware-mug'),
    ]).toEqual([3, 17, 0, Infinity])
    controls.setStock(find('stoneware-mug').id, 2)
    expect(left('stoneware-mug')).toBe(2)
    expect(() => controls.setStock('nothing', 1)).toThrow('No product has the id "nothing"')
    expect(() => controls.setStock(find('canvas-tote').id, -1)).toThrow('quantity must be')
    expect(() => controls.setStock(find('canvas-tote').id, 1, 'x')).toThrow('has no variant')
  })
})

it('sells plans on both versions and modifiers on V3, where a preorder must be asked for', () => {
  const [v1, v3] = [open('v1'), open('v3')]
  const boxed = { options: { 'Gift wrap': 'Gift box' } }
  const monthly = { subscriptionOptionId: v3.find('house-blend-coffee').subscriptions[0].id }
  expect(v3.resolve('cedar-candle', boxed).price).toBe(30)
  expect(v3.resolve('house-blend-coffee', monthly).price).toBe(13.05)
  expect(v1.resolve('cedar-candle', boxed)).toBeUndefined()
  expect(v1.resolve('house-blend-coffee', monthly).price).toBe(13.05)
  expect(v3.resolve('ceramic-table-lamp').availableQuantity).toBe(0)
})

it('reads an absent `mandatory` as required, and a length of 0 as no limit', () => {
  const { resolve } = open('v3')
  expect(resolve('engraved-serving-board')).toBeUndefined()
  const long = { customTextFields: { Inscription: 'x'.repeat(600) } }
  expect(resolve('oak-wall-clock', long).customText[0].value).toHaveLength(600)
})

it.each(['v1', 'v3'])('sells a product that needs a plan with a plan only, on %s', (catalog) => {
  const { resolve, controls, find } = open(catalog)
  const { id, subscriptions } = find('house-blend-coffee')
  controls.requirePlan(id)
  expect(resolve('house-blend-coffee')).toBeUndefined()
  expect(resolve('house-blend-coffee', { subscriptionOptionId: subscriptions[0].id }).price).toBe(
    13.05,
  )
  expect(() => controls.requirePlan(find('canvas-tote').id)).toThrow('has no subscription plans')
})
