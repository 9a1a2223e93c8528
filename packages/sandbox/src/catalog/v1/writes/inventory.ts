import { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  optionalInteger,
  optionalString,
  readList,
  requireInteger,
  requireObject,
  requireString,
} from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, endpointsOf, found, notFound, productAt } from '../../access'
import { twinId } from '../../ids'
import { readAll, readPreorder } from '../../input'
import type { Product, Variant } from '../../model'
import type { CatalogState } from '../../state'
import { lowestQuantity, MAX_QUANTITY, tracksQuantity } from '../../stock'
import { changeStock } from '../../stock-changes'
import { findV1Variant } from '../../variants'

function readVariant(product: Product, entry: Input, path: string): Variant {
  const id = requireString(entry.variantId, `${path}.variantId`)
  const variant = findV1Variant(product, id)
  if (!variant) throw notFound('variant', id)
  return variant
}

function update(state: CatalogState, call: Call): void {
  const product = productAt(state, call)
  const item = requireObject(call.input.inventoryItem, 'inventoryItem')
  const trackQuantity = optionalBoolean(item.trackQuantity, 'inventoryItem.trackQuantity')
  const preorder = readPreorder(item.preorderInfo, 'inventoryItem.preorderInfo')
  const levels = readList(item.variants, 'inventoryItem.variants').map((each, i) => {
    const path = `inventoryItem.variants[${i}]`
    const entry = requireObject(each, path)
    const level = readAll<Partial<Pick<Variant, 'quantity' | 'inStock'>>>({
      quantity: () =>
        optionalInteger(entry.quantity, `${path}.quantity`, { min: 0, max: MAX_QUANTITY }),
      inStock: () => optionalBoolean(entry.inStock, `${path}.inStock`),
    })
    return { variant: readVariant(product, entry, path), level }
  })
  changeStock(state, product, { reason: 'MANUAL', caller: call.caller }, () => {
    for (const variant of product.variants) {
      variant.trackQuantity = trackQuantity ?? variant.trackQuantity
      if (preorder) variant.preorder = { enabled: false, ...variant.preorder, ...preorder }
    }
    for (const { variant, level } of levels) Object.assign(variant, level)
  })
}

function readProduct(state: CatalogState, { caller }: Call, entry: Input, path: string): Product {
  const inventoryId = optionalString(entry.inventoryId, `${path}.inventoryId`)
  const id = inventoryId
    ? twinId(inventoryId)
    : requireString(entry.productId ?? entry.externalId, `${path}.productId`)
  const product = found(state.products.get(id), caller, 'inventory item', inventoryId || id)
  if (tracksQuantity(product)) return product
  throw applicationError(
    428,
    'INVENTORY_QUANTITY_NOT_TRACKED',
    `The stock of "${product.name}" is not counted.`,
  )
}

/** Guess: one bad entry fails a whole inventory call, with a made-up code. */
function step(state: CatalogState, call: Call, verb: 'increment' | 'decrement'): void {
  const planned = new Map<Product, Map<Variant, number>>()
  readList(call.input[`${verb}Data`], `${verb}Data`, { min: 1, max: 300 }).forEach((each, i) => {
    const path = `${verb}Data[${i}]`
    const entry = requireObject(each, path)
    const amount = requireInteger(entry[`${verb}By`], `${path}.${verb}By`, { min: 1 })
    const isPreorder = optionalBoolean(entry.preorderRequest, `${path}.preorderRequest`)
    const product = readProduct(state, call, entry, path)
    const variant = readVariant(product, entry, path)
    const quantities = planned.get(product) ?? new Map<Variant, number>()
    const current = quantities.get(variant) ?? variant.quantity
    const quantity = verb === 'increment' ? current + amount : current - amount
    if (verb === 'decrement' && quantity < lowestQuantity(variant, isPreorder)) {
      throw applicationError(
        428,
        'INSUFFICIENT_INVENTORY',
        `"${product.name}" has ${current} in stock, fewer than ${amount}.`,
      )
    }
    if (quantity > MAX_QUANTITY) {
      throw applicationError(
        428,
        'MAX_QUANTITY_LIMIT_REACHED',
        `"${product.name}" would have more than ${MAX_QUANTITY} in stock.`,
      )
    }
    planned.set(product, quantities.set(variant, quantity))
  })
  for (const [product, quantities] of planned) {
    changeStock(state, product, { reason: 'MANUAL', caller: call.caller }, () => {
      for (const [variant, quantity] of quantities) variant.quantity = quantity
    })
  }
}

export function inventoryWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')
  return new Hono()
    .patch(
      '/product/:id',
      write((call) => update(state, call)),
    )
    .post(
      '/increment',
      write((call) => step(state, call, 'increment')),
    )
    .post(
      '/decrement',
      write((call) => step(state, call, 'decrement')),
    )
}
