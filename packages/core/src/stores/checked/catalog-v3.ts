import { checked } from '../../http/checked'
import type { Module } from '../../http/module'
import { queryOrOptions } from '../../query/shapes'
import { type CategoriesMethods, categories as uncheckedCategories } from '../categories'
import { type ProductsV3Methods, productsV3 as uncheckedProductsV3 } from '../products-v3'
import {
  type ReadOnlyVariantsV3Methods,
  readOnlyVariantsV3 as uncheckedReadOnlyVariantsV3,
} from '../read-only-variants-v3'
import type { ReadOnlyVariantOptions } from '../types/read-only-variant'
import { categoryReads, FIELDS, productV3Reads, SEARCH } from './shapes'

/** Reads Catalog V3 products. A V1 store refuses these calls with status 428. */
export const productsV3: Module<ProductsV3Methods> = (context) =>
  checked(uncheckedProductsV3(context), productV3Reads())

/** Reads the categories of a Catalog V3 store. */
export const categories: Module<CategoriesMethods> = (context) =>
  checked(uncheckedCategories(context), categoryReads())

/** Reads Catalog V3 variants across products. A change to a product can take a moment to show. */
export const readOnlyVariantsV3: Module<ReadOnlyVariantsV3Methods> = (context) =>
  checked(uncheckedReadOnlyVariantsV3(context), {
    queryVariants: queryOrOptions<ReadOnlyVariantOptions>(FIELDS),
    searchVariants: [SEARCH, FIELDS],
  })
