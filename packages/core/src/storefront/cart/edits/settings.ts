import { cleanText, refuseUnknown } from '../../../values/arguments'
import type { CartDelivery } from '../types'

/** Validates and normalises the argument of `setDelivery`. */
export function toDelivery(delivery: CartDelivery): CartDelivery {
  refuseUnknown(delivery, { address: true, method: true })
  const { address, method } = { ...delivery }
  const country = (address || !method) && cleanText(address?.country, 'address.country')
  return {
    ...(country && { address: { ...address, country: country.toUpperCase() } }),
    ...(method && { method: { code: cleanText(method.code, 'method.code'), appId: method.appId } }),
  }
}

/** A gift card's code is printed in groups, and keyboards and mail programs restyle its dashes. */
export function toGiftCardCode(code: string): string {
  return cleanText(code, 'code')
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/\p{Pd}/gu, '-')
}
