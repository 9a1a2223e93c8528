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
import { v1Writer } from './v1-writer'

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
  /** Takes 1 to 50 ids. An empty list is refused, since the platform would remove everything. */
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

export const productWrites: Module<ProductWriteMethods> = (context) => {
  const write = v1Writer(context)
  return {
    createProduct: (product) => write('post', '/v1/products', '', { product }, 'product'),
    updateProduct: (id, product) =>
      write('patch', PRODUCT, id, { product: { ...product, id } }, 'product'),
    deleteProduct: (id) => write('delete', PRODUCT, id),
    updateProductVariants: async (id, variants) => {
      for (const { choices, variantIds } of variants) {
        requireSome({ ...variantIds, ...choices }, 'choices or variantIds')
      }
      return write('patch', `${PRODUCT}/variants`, id, { variants }, false)
    },
    resetAllProductVariantData: (id) => write('post', `${PRODUCT}/variants/resetToDefault`, id),
    addProductsToCollection: (id, productIds) =>
      write('post', `${COLLECTION}/productIds`, id, { productIds }),
    removeProductsFromCollection: (id, productIds) =>
      write('post', `${COLLECTION}/productIds/delete`, id, { productIds }),
    addProductMedia: (id, media) => write('post', `${PRODUCT}/media`, id, { media }),
    removeProductMedia: async (id, mediaIds) => {
      requireSome(mediaIds, 'mediaIds', '. For that, use removeAllProductMedia')
      return write('post', `${PRODUCT}/media/delete`, id, { mediaIds })
    },
    removeAllProductMedia: (id) => write('post', `${PRODUCT}/media/delete`, id, { mediaIds: [] }),
    addProductMediaToChoices: (id, media) =>
      write('patch', `${PRODUCT}/choices/media`, id, { media }),
    removeProductMediaFromChoices: async (id, media) => {
      requireSome(media, 'media')
      for (const { mediaIds } of media) requireSome(mediaIds, 'mediaIds')
      return write('post', `${PRODUCT}/choices/media/delete`, id, { media })
    },
    deleteProductOptions: (id) => write('delete', `${PRODUCT}/options`, id),
    removeBrand: (id) => write('post', `${PRODUCT}/remove-brand`, id),
    removeRibbon: (id) => write('post', `${PRODUCT}/remove-ribbon`, id),
    createCollection: (collection) =>
      write('post', '/v1/collections', '', { collection }, 'collection'),
    updateCollection: (id, collection) =>
      write('patch', COLLECTION, id, { collection: { ...collection, id } }, 'collection'),
    deleteCollection: (id) => write('delete', COLLECTION, id),
  }
}
