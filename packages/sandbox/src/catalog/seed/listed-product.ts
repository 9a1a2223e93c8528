import { blankProduct } from '../blank-product'
import { slugify, stableId } from '../ids'
import type { Option, Product } from '../model'
import { COLORS, pictureId } from '../pictures/palette'
import { roundTo } from '../prices'
import { buildVariants, variantsWith } from '../variants'
import { collectionId } from './collections'
import { translationsOf } from './french'
import type { Listing } from './types'

function optionsOf({ sizes, colors }: Listing, slug: string): Option[] {
  const options: Option[] = []
  if (sizes) options.push({ name: 'Size', choices: sizes.map((name) => ({ name, mediaIds: [] })) })
  if (colors.length > 1) {
    const choices = colors.map((name) => ({
      name,
      color: COLORS[name],
      mediaIds: [pictureId(slug, name)],
    }))
    options.push({ name: 'Color', choices })
  }
  return options
}

export function listedProduct(listing: Listing, numericId: number, createdAt: number): Product {
  const { collections, colors, sizes, stock, variants, intro, details, care, ...asStored } = listing
  const { name, price } = listing
  const slug = slugify(name)
  const id = stableId('product', slug)
  const options = optionsOf(listing, slug)
  const manageVariants = listing.manageVariants ?? options.length > 0
  const sku = `HC-${1000 + numericId}`
  const product: Product = {
    ...blankProduct({ id, numericId, name, slug, price, createdAt }),
    ...structuredClone(asStored),
    sku,
    translations: translationsOf(name),
    brand: 'Handcart Goods',
    cost: roundTo(price * 0.4, 2),
    description: `<p>${intro}</p><ul>${details.map((each) => `<li>${each}</li>`).join('')}</ul>`,
    infoSections: care ? [{ title: 'Care', description: `<p>${care}</p>` }] : [],
    media: colors.map((color) => ({
      id: pictureId(slug, color),
      altText: colors.length > 1 ? `${name} in ${color.toLowerCase()}` : name,
    })),
    options,
    manageVariants,
    variants: buildVariants(id, manageVariants ? options : []),
    collectionIds: collections.map(collectionId),
    trackQuantity: stock !== undefined,
  }
  for (const variant of product.variants) {
    variant.quantity = stock ?? 0
    if (manageVariants)
      variant.sku = [sku, ...Object.values(variant.choices)].join('-').toUpperCase()
  }
  for (const { choices, ...changes } of variants ?? []) {
    for (const variant of variantsWith(product, choices)) Object.assign(variant, changes)
  }
  return product
}
