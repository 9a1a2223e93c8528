import type { Module } from '../http/module'
import type { CatalogVersion } from './enums'

export interface GetCatalogVersionResponse {
  catalogVersion: CatalogVersion
}

export interface CatalogVersioningMethods {
  /** A store runs one version and refuses the other's calls. Shoppers may get a 403 here. */
  getCatalogVersion(): Promise<GetCatalogVersionResponse>
}

/** Tells whether a store runs Catalog V1 or V3. */
export const catalogVersioning: Module<CatalogVersioningMethods> = ({ service }) => ({
  getCatalogVersion: () => service('stores').get('/v3/provision/version'),
})
