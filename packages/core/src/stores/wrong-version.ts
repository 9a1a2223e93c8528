import { HandcartError, isHandcartError } from '../errors/error'

/** Says why a Catalog V1 write failed on a V3 store. Other failures pass unchanged. */
export function explainV3Store(error: unknown): never {
  if (!isHandcartError(error) || error.code !== 'CATALOG_V3_CALLING_CATALOG_V1_API') throw error
  const message = `This store runs Catalog V3, which refuses V1 writes: ${error.message}`
  throw new HandcartError(error.kind, message, error)
}
