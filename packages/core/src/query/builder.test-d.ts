import { expectTypeOf, it } from 'vitest'
import type {
  CategoriesMethods,
  Product,
  ProductsMethods,
  ProductsV3Methods,
  ProductV3,
  QueryProductsResponse,
  QueryProductsV3Response,
} from '../stores/index'

declare const products: ProductsMethods
declare const productsV3: ProductsV3Methods
declare const categories: CategoriesMethods

it('keeps the item type through steps, pages and loops', async () => {
  const query = products.queryProducts().ge('priceData.price', 10).ascending('price').skip(5)
  expectTypeOf((await (await query.find()).next()).items).toEqualTypeOf<Product[]>()
  for await (const product of query) expectTypeOf(product).toEqualTypeOf<Product>()
  for await (const product of productsV3.queryProducts({ fields: ['CURRENCY'] })) {
    expectTypeOf(product).toEqualTypeOf<ProductV3>()
  }
})

it('gives a plain query the whole answer', () => {
  const query = { filter: {} }
  expectTypeOf(products.queryProducts(query)).resolves.toEqualTypeOf<QueryProductsResponse>()
  expectTypeOf(productsV3.queryProducts(query)).resolves.toEqualTypeOf<QueryProductsV3Response>()
})

it('matches fields, operators and values', () => {
  const query = products.queryProducts()
  query.gt('createdDate', new Date()).hasSome('collectionIds', ['a']).eq('productType', 'digital')
  // @ts-expect-error Wix cannot filter by brand.
  query.eq('brand', 'Acme')
  // @ts-expect-error V1 prices are numbers.
  query.gt('priceData.price', '10')
  // @ts-expect-error Not a product type.
  query.eq('productType', 'service')
  // @ts-expect-error A missing value would match everything.
  query.eq('slug', undefined)
  // @ts-expect-error Lists take hasSome and hasAll.
  query.eq('collectionIds', ['a'])
  // @ts-expect-error Not text.
  query.startsWith('priceData.price', '1')
  // @ts-expect-error Filterable, but not sortable.
  query.ascending('description')
  // @ts-expect-error A query of another entity.
  query.or(categories.queryCategories())
})

it('has no offsets on V3', () => {
  // @ts-expect-error Paging is by cursor.
  productsV3.queryProducts().skip(5)
  // @ts-expect-error Names need searchProducts.
  productsV3.queryProducts().eq('name', 'Mug')
})
