import type { Module } from '../http/module'
import { requireSome } from './guards'
import type { Collection, Product, Variant } from './types/product'
import type {
  ChoiceMedia,
  CollectionInput,
  MediaInput,
  ProductInput,
  VariantOverride,
} from './types/writes'
import { explainV3Store } from './wrong-version'

export interface UpdateProductVariantsResponse {
  variants?: Variant[]
}

export interface ProductWriteMethods {
  /** Needs a name, a type and a price. A product has up to 6 options and 1000 variants. */
  createProduct(product: ProductInput): Promise<Product>
  /** Changes the given fields only. Brand, ribbon and options are cleared by calls of their own. */
  updateProduct(id: string, product: ProductInput): Promise<Product>
  deleteProduct(id: string): Promise<void>
  /** For products with `manageVariants`. An entry that picks no variants is refused. */
  updateProductVariants(
    id: string,
    variants: readonly VariantOverride[],
  ): Promise<UpdateProductVariantsResponse>
  /** Gives every variant the product's own price, SKU and weight again. */
  resetAllProductVariantData(id: string): Promise<void>
  /** Takes up to 1000 products. */
  addProductsToCollection(id: string, productIds: readonly string[]): Promise<void>
  /** Takes up to 1000 products, and deletes none of them. */
  removeProductsFromCollection(id: string, productIds: readonly string[]): Promise<void>
  /** Takes 1 to 50 items. */
  addProductMedia(id: string, media: readonly MediaInput[]): Promise<void>
  /** Takes 1 to 50 ids. An empty list is refused, since Wix would remove everything. */
  removeProductMedia(id: string, mediaIds: readonly string[]): Promise<void>
  removeAllProductMedia(id: string): Promise<void>
  /** Shows media when a choice is picked. Takes 1 to 10 choices. */
  addProductMediaToChoices(id: string, media: readonly ChoiceMedia[]): Promise<void>
  /** The product keeps the media. Takes 1 to 10 choices, and refuses one without `mediaIds`. */
  removeProductMediaFromChoices(id: string, media: readonly ChoiceMedia[]): Promise<void>
  /** Removes every option, and with them the variants. */
  deleteProductOptions(id: string): Promise<void>
  removeBrand(id: string): Promise<void>
  removeRibbon(id: string): Promise<void>
  /** Needs a name. */
  createCollection(collection: CollectionInput): Promise<Collection>
  /** Changes the given fields only. */
  updateCollection(id: string, collection: CollectionInput): Promise<Collection>
  /** Its products stay in the catalog. */
  deleteCollection(id: string): Promise<void>
}

const PRODUCT = '/v1/products/{id}'
const COLLECTION = '/v1/collections/{id}'

export const productWrites: Module<ProductWriteMethods> = ({ service }) => {
  const stores = service<{ product: Product; collection: Collection }>('stores', {
    explain: explainV3Store,
  })
  const { post, patch } = stores
  return {
    createProduct: (product) => post('/v1/products', { body: { product }, unwrap: 'product' }),
    updateProduct: (id, product) =>
      patch(PRODUCT, { params: { id }, body: { product: { ...product, id } }, unwrap: 'product' }),
    deleteProduct: (id) => stores.delete(PRODUCT, { params: { id }, unwrap: null }),
    updateProductVariants: async (id, variants) => {
      for (const { choices, variantIds } of variants) {
        requireSome({ ...variantIds, ...choices }, 'choices or variantIds')
      }
      return patch(`${PRODUCT}/variants`, { params: { id }, body: { variants } })
    },
    resetAllProductVariantData: (id) =>
      post(`${PRODUCT}/variants/resetToDefault`, { params: { id }, unwrap: null }),
    addProductsToCollection: (id, productIds) =>
      post(`${COLLECTION}/productIds`, { params: { id }, body: { productIds }, unwrap: null }),
    removeProductsFromCollection: (id, productIds) =>
      post(`${COLLECTION}/productIds/delete`, {
        params: { id },
        body: { productIds },
        unwrap: null,
      }),
    addProductMedia: (id, media) =>
      post(`${PRODUCT}/media`, { params: { id }, body: { media }, unwrap: null }),
    removeProductMedia: async (id, mediaIds) => {
      requireSome(mediaIds, 'mediaIds', '. For that, use removeAllProductMedia')
      return post(`${PRODUCT}/media/delete`, { params: { id }, body: { mediaIds }, unwrap: null })
    },
    removeAllProductMedia: (id) =>
      post(`${PRODUCT}/media/delete`, { params: { id }, body: { mediaIds: [] }, unwrap: null }),
    addProductMediaToChoices: (id, media) =>
      patch(`${PRODUCT}/choices/media`, { params: { id }, body: { media }, unwrap: null }),
    removeProductMediaFromChoices: async (id, media) => {
      requireSome(media, 'media')
      for (const { mediaIds } of media) requireSome(mediaIds, 'mediaIds')
      return post(`${PRODUCT}/choices/media/delete`, {
        params: { id },
        body: { media },
        unwrap: null,
      })
    },
    deleteProductOptions: (id) =>
      stores.delete(`${PRODUCT}/options`, { params: { id }, unwrap: null }),
    removeBrand: (id) => post(`${PRODUCT}/remove-brand`, { params: { id }, unwrap: null }),
    removeRibbon: (id) => post(`${PRODUCT}/remove-ribbon`, { params: { id }, unwrap: null }),
    createCollection: (collection) =>
      post('/v1/collections', { body: { collection }, unwrap: 'collection' }),
    updateCollection: (id, collection) =>
      patch(COLLECTION, {
        params: { id },
        body: { collection: { ...collection, id } },
        unwrap: 'collection',
      }),
    deleteCollection: (id) => stores.delete(COLLECTION, { params: { id }, unwrap: null }),
  }
}
