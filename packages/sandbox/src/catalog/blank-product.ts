import type { Product } from './model'
import { buildVariants } from './variants'

type Identity = Pick<Product, 'id' | 'numericId' | 'name' | 'slug' | 'price' | 'createdAt'>

/** A visible product with one variant, always in stock. */
export function blankProduct(identity: Identity): Product {
  return {
    id: identity.id,
    numericId: identity.numericId,
    name: identity.name,
    slug: identity.slug,
    price: identity.price,
    createdAt: identity.createdAt,
    updatedAt: identity.createdAt,
    handle: `Product_${identity.id}`,
    revision: 1,
    visible: true,
    productType: 'physical',
    infoSections: [],
    media: [],
    options: [],
    manageVariants: false,
    variants: buildVariants(identity.id, []),
    modifiers: [],
    subscriptions: [],
    collectionIds: [],
  }
}
