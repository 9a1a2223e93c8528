import type { Address } from '@handcart/core/ecom'

/** The `NY` of `US-NY`. */
export function regionCode({ subdivision = '' }: Address = {}): string {
  return subdivision.replace(/^[a-z]{2}-/i, '')
}

export function describeAddress(address: Address = {}): string {
  const { addressLine, streetAddress, addressLine2, city, postalCode, country } = address
  const street = addressLine ?? [streetAddress?.number, streetAddress?.name].join(' ')
  return [street, addressLine2, city, `${regionCode(address)} ${postalCode ?? ''}`, country]
    .map((part) => part?.trim())
    .filter(Boolean)
    .join(', ')
}
