import type { AnyClient } from '../../index'
import {
  type Catalog,
  type CatalogProduct,
  createCatalog,
  type ProductSort,
  selectVariant,
} from '../index'

declare const client: AnyClient

// What apps built or mocked against the first release is still accepted.
const price = { amount: '18', currency: 'USD' }
const product: CatalogProduct = {
  id: 'mug',
  slug: 'mug',
  name: 'Mug',
  price,
  priceVaries: false,
  available: true,
  images: [],
  options: [],
  variants: [{ choices: {}, price, available: true, preorder: false }],
  textFields: [],
}
selectVariant(product)

export const catalogs: Catalog[] = [
  createCatalog(client),
  {
    listProducts: async () => ({ items: [product] }),
    getProduct: async () => product,
    listCategories: async () => [],
  },
]

export const sortLabels: Record<ProductSort, string> = {
  newest: 'Newest',
  'price-asc': 'Cheapest',
  'price-desc': 'Dearest',
  'name-asc': 'A to Z',
  'name-desc': 'Z to A',
}

// The version tells which entity `raw` holds.
if (product.raw?.version === 'v1') {
  product.raw.entity.priceData
  // @ts-expect-error Only a V3 product has this.
  product.raw.entity.actualPriceRange
}
