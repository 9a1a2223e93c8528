import type { AnyClient } from '../../client/types'
import { isHandcartError } from '../../errors/error'

/** For a store without products. It takes a permission of its own, which the key may lack. */
export async function readSiteCurrency(client: AnyClient): Promise<string | undefined> {
  try {
    const { properties } = await client.request<{ properties?: { paymentCurrency?: string } }>({
      path: '/site-properties/v4/properties',
    })
    return properties?.paymentCurrency
  } catch (error) {
    if (isHandcartError(error) && (error.status === 403 || error.status === 404)) return undefined
    throw error
  }
}
