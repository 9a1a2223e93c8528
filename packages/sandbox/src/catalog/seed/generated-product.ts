import { blankProduct } from '../blank-product'
import { slugify, stableId } from '../ids'
import type { Product } from '../model'
import { COLORS, type ColorName, pictureId } from '../pictures/palette'
import { roundTo } from '../prices'

const COLOR_NAMES = Object.keys(COLORS) as ColorName[]

/** A plain, always available take on a product of the built-in range. */
export function generatedProduct(range: Product[], numericId: number, createdAt: number): Product {
  const model = range[numericId % range.length] as Product
  const color = COLOR_NAMES[Math.floor(numericId / range.length) % COLOR_NAMES.length] as ColorName
  const name = `${color} ${model.name} No. ${numericId}`
  const slug = slugify(name)
  // From 5.00 to 199.99. The prime stride keeps price order unrelated to storage order.
  const price = (500 + ((numericId * 7919) % 19_500)) / 100
  const product = blankProduct({
    id: stableId('product', slug),
    numericId,
    name,
    slug,
    price,
    createdAt,
  })
  product.sku = `HC-${1000 + numericId}`
  product.description = model.description
  product.cost = roundTo(price * 0.4, 2)
  product.weight = model.weight ?? 0.1
  product.media = [{ id: pictureId(model.slug, color), altText: name }]
  product.collectionIds = model.collectionIds.slice(0, 1)
  return product
}
