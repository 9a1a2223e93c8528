/** The `appId` of a catalog reference to a Stores product. */
export const STORES_APP_ID = '215238eb-22a5-4c36-9e7b-e7c08025e04e'
