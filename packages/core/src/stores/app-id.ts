/** The `appId` of a catalog reference to a Stores product. */
export const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'

/** The id of the built-in "All Products" collection in every Catalog V1 store. */
export const ALL_PRODUCTS_ID = '00000000-000000-000000-000000000001'
