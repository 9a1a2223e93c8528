import { blankProduct } from '../blank-product'
import { slugify, stableId } from '../ids'
import type { Option, Picture, Product } from '../model'
import { infoSectionOf, labelOf, optionOf } from '../parts'
import { COLORS, pictureId } from '../pictures/palette'
import { roundTo } from '../prices'
import { buildVariants, variantsWith } from '../variants'
import { collectionId } from './collections'
import { translationsOf } from './french'
import type { Listing } from './types'

function optionsOf({ sizes, colors }: Listing, slug: string): Option[] {
  const options: Option[] = []
  if (sizes)
    options.push(
      optionOf(
        'PRODUCT_OPTION',
        'Size',
        sizes.map((name) => ({ name })),
      ),
    )
  if (colors.length > 1) {
    const choices = colors.map((name) => ({
      name,
      color: COLORS[name],
      mediaIds: [pictureId(slug, name)],
    }))
    options.push(optionOf('PRODUCT_OPTION', 'Color', choices))
  }
  return options
}

function mediaOf({ name, colors, video }: Listing, slug: string): Picture[] {
  const pictures = colors.map((color) => ({
    id: pictureId(slug, color),
    altText: colors.length > 1 ? `${name} in ${color.toLowerCase()}` : name,
  }))
  const film = {
    id: `${slug}_video`,
    posterId: pictureId(slug, colors[0]),
    altText: `${name} in use`,
  }
  return video ? [...pictures, film] : pictures
}

export function listedProduct(
  listing: Listing,
  version: 'v1' | 'v3',
  numericId: number,
  createdAt: number,
): Product {
  const { collections, colors, sizes, stock, variants, intro, details, care, ...rest } = listing
  const { brand = 'Handcart Goods', ribbon, preorder, video, onV3, ...asStored } = rest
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
    brand: labelOf('brand', brand),
    ribbon: labelOf('ribbon', ribbon),
    cost: roundTo(price * 0.4, 2),
    description: `<p>${intro}</p><ul>${details.map((each) => `<li>${each}</li>`).join('')}</ul>`,
    infoSections: care ? [infoSectionOf(`${slug}-care`, 'Care', `<p>${care}</p>`)] : [],
    media: mediaOf(listing, slug),
    options,
    manageVariants,
    variants: buildVariants(id, manageVariants ? options : []),
    collectionIds: collections.map(collectionId),
    ...(version === 'v3' && structuredClone(onV3)),
  }
  for (const variant of product.variants) {
    Object.assign(variant, { trackQuantity: stock !== undefined, quantity: stock ?? 0, preorder })
    if (manageVariants)
      variant.sku = [sku, ...Object.values(variant.choices)].join('-').toUpperCase()
  }
  for (const { choices, ...changes } of variants ?? []) {
    for (const variant of variantsWith(product, choices)) Object.assign(variant, changes)
  }
  return product
}
