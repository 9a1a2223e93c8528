import type { Module } from '../http/module'
import type { Filter } from '../query/types'
import { type ProductsV3Methods, productsV3 } from '../stores/products-v3'
import type { TreeReference } from '../stores/types/category'
import type { ProductV3 } from '../stores/types/product-v3'
import type { ProductV3Options } from '../stores/types/reads-v3'
import { narrowed } from './narrowed'
import type { BulkResponse, Identified, JobResponse, Revision } from './types/bulk'
import type {
  AdjustVariantsOptions,
  BulkProductsWithInventoryResponse,
  ByFilterOptions,
  CategoriesByFilterOptions,
  ProductV3Input,
  ProductWithInventoryResponse,
  ProductWriteOptions,
  VariantV3Input,
} from './types/products'

export interface ProductsV3AdminMethods extends ProductsV3Methods {
  /** Needs a name, a type, `physicalProperties` if physical, and a priced variant. Makes no stock. */
  createProduct(product: ProductV3Input, options?: ProductV3Options): Promise<ProductV3>
  /** Also makes each variant's `inventoryItem`, at the default location. */
  createProductWithInventory(
    product: ProductV3Input,
    options?: ProductWriteOptions,
  ): Promise<ProductWithInventoryResponse>
  /** Top-level fields that are left out stay. */
  updateProduct(
    id: string,
    product: Revision<ProductV3Input>,
    options?: ProductV3Options,
  ): Promise<ProductV3>
  updateProductWithInventory(
    id: string,
    product: Revision<ProductV3Input>,
    options?: ProductWriteOptions,
  ): Promise<ProductWithInventoryResponse>
  deleteProduct(id: string): Promise<void>
  /**
   * Like the other bulk creates and updates, it takes 100 products that together have at most 1000
   * variants and 100 each of options, modifiers and info sections.
   */
  bulkCreateProducts(
    products: readonly ProductV3Input[],
    options?: ProductWriteOptions,
  ): Promise<BulkResponse<ProductV3>>
  bulkCreateProductsWithInventory(
    products: readonly ProductV3Input[],
    options?: ProductWriteOptions,
  ): Promise<BulkProductsWithInventoryResponse>
  bulkUpdateProducts(
    products: readonly { product: Identified<ProductV3Input> }[],
    options?: ProductWriteOptions,
  ): Promise<BulkResponse<ProductV3>>
  bulkUpdateProductsWithInventory(
    products: readonly { product: Identified<ProductV3Input> }[],
    options?: ProductWriteOptions,
  ): Promise<BulkProductsWithInventoryResponse>
  /** Takes up to 100 ids. */
  bulkDeleteProducts(productIds: readonly string[]): Promise<BulkResponse>
  bulkUpdateProductsByFilter(
    options: ByFilterOptions & {
      filter?: Filter
      product: Omit<ProductV3Input, 'slug' | 'options' | 'modifiers' | 'variantsInfo'>
    },
  ): Promise<JobResponse>
  /** An empty filter without a search is refused, since it may match every product. */
  bulkDeleteProductsByFilter(filter: Filter, options?: ByFilterOptions): Promise<JobResponse>
  /** Sets values on every variant of the products that match. */
  bulkUpdateProductVariantsByFilter(
    filter: Filter,
    options: ByFilterOptions & {
      variant: Pick<VariantV3Input, 'visible' | 'price' | 'revenueDetails' | 'physicalProperties'>
    },
  ): Promise<JobResponse>
  /** Raises or lowers amounts. For a sale that can be ended, use the manager's `startSale`. */
  bulkAdjustProductVariantsByFilter(
    filter: Filter,
    options: AdjustVariantsOptions,
  ): Promise<JobResponse>
  bulkAddProductsToCategoriesByFilter(options: CategoriesByFilterOptions): Promise<JobResponse>
  bulkRemoveProductsFromCategoriesByFilter(options: CategoriesByFilterOptions): Promise<JobResponse>
  /** The built-in category that holds every product. */
  getAllProductsCategory(): Promise<{ categoryId?: string; treeReference?: TreeReference }>
}

const BULK = '/v3/bulk/products'

export const productsV3Admin: Module<ProductsV3AdminMethods> = (context) => {
  const stores = context.service<{ product: ProductV3 }>('stores')
  const { get, post, patch } = stores
  return {
    ...productsV3(context),
    createProduct: (product, options) =>
      post('/v3/products', { body: { ...options, product }, unwrap: 'product' }),
    createProductWithInventory: (product, options) =>
      post('/v3/products-with-inventory', { body: { ...options, product } }),
    updateProduct: (id, product, options) =>
      patch('/v3/products/{id}', {
        params: { id },
        body: { ...options, product: { ...product, id } },
        unwrap: 'product',
      }),
    updateProductWithInventory: (id, product, options) =>
      patch('/v3/products-with-inventory/{id}', {
        params: { id },
        body: { ...options, product: { ...product, id } },
      }),
    deleteProduct: (id) => stores.delete('/v3/products/{id}', { params: { id }, unwrap: null }),
    bulkCreateProducts: (products, options) =>
      post(`${BULK}/create`, { body: { ...options, products } }),
    bulkCreateProductsWithInventory: (products, options) =>
      post(`${BULK}-with-inventory/create`, { body: { ...options, products } }),
    bulkUpdateProducts: (products, options) =>
      post(`${BULK}/update`, { body: { ...options, products } }),
    bulkUpdateProductsWithInventory: (products, options) =>
      post(`${BULK}-with-inventory/update`, { body: { ...options, products } }),
    bulkDeleteProducts: (productIds) => post(`${BULK}/delete`, { body: { productIds } }),
    bulkUpdateProductsByFilter: (body) => post(`${BULK}/update-by-filter`, { body }),
    bulkDeleteProductsByFilter: async (filter, options) =>
      post(`${BULK}/delete-by-filter`, { body: narrowed(filter, options) }),
    bulkUpdateProductVariantsByFilter: (filter, options) =>
      post(`${BULK}/update-variants-by-filter`, { body: { ...options, filter } }),
    bulkAdjustProductVariantsByFilter: (filter, options) =>
      post(`${BULK}/adjust-variants-by-filter`, { body: { ...options, filter } }),
    bulkAddProductsToCategoriesByFilter: (body) =>
      post(`${BULK}/add-to-categories-by-filter`, { body }),
    bulkRemoveProductsFromCategoriesByFilter: (body) =>
      post(`${BULK}/remove-from-categories-by-filter`, { body }),
    getAllProductsCategory: () => get('/v3/all-products-category'),
  }
}
