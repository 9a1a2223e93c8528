import { type HandcartError, isHandcartError } from '../../errors/error'
import { isOutage, isRefusal } from '../../errors/outage'

/** For `catch`. A 404 from the token endpoint, or from a gateway, says nothing about the entity. */
export function ignoreMissing(error: HandcartError): undefined {
  if (!isRefusal(error) || error.status !== 404 || error.kind === 'auth') throw error
}

/** For `catch`, on a read that adds to a product and that shoppers may not be allowed to make. */
export function ignoreDenial(error: unknown): undefined {
  if (!isHandcartError(error) || !error.status || isOutage(error)) throw error
}
