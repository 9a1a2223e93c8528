import { isHandcartError } from '../../http/error'
import { isOutage } from '../../http/outage'

/** For `catch`, on a read that adds to a product and that shoppers may not be allowed to make. */
export function ignoreDenial(error: unknown): undefined {
  if (!isHandcartError(error) || !error.status || isOutage(error)) throw error
}
