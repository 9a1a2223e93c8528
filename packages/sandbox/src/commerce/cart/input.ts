import {
  type Input,
  optionalEnum,
  optionalInteger,
  optionalNumber,
  optionalObject,
  optionalString,
  readList,
  requireInteger,
  requireObject,
  requireString,
  violation,
} from '../../kernel/body'
import { type Caller, isMerchant } from '../../kernel/context'
import { forbidden, notModelled } from '../../kernel/errors'
import type { Shop } from '../shop'
import type { Addition } from './line-editor'
import { type Address, type Contact, type Item, MAX_QUANTITY, type NewLine } from './model'

const CHANNEL_TYPES = `UNSPECIFIED WEB POS EBAY AMAZON OTHER_PLATFORM WIX_APP_STORE WIX_INVOICES
  BACKOFFICE_MERCHANT WISH CLASS_PASS GLOBAL_E FACEBOOK ETSY TIKTOK FAIRE_COM
  PAYPAL_AGENTIC_CHECKOUT STRIPE_AGENTIC_CHECKOUT`.split(/\s+/)

/** Reads a list of objects, telling `read` the path of each for its violations. */
export function readEach<T>(
  value: unknown,
  field: string,
  bounds: { min?: number; max: number },
  read: (entry: Input, path: string) => T,
): T[] {
  return readList(value, field, bounds).map((entry, index) => {
    const path = `${field}[${index}]`
    return read(requireObject(entry, path), path)
  })
}

export function readQuantity(value: unknown, field: string): number {
  return requireInteger(value, field, { min: 1, max: MAX_QUANTITY })
}

export function readChannelType(value: unknown, field: string): string | undefined {
  return optionalEnum(value, field, CHANNEL_TYPES)
}

export function readNote(value: unknown, field: string): string | undefined {
  return optionalString(value, field, { max: 1000 }) || undefined
}

export function readEmail(value: unknown, field: string): string | undefined {
  const email = optionalString(value, field, { max: 254 })
  if (!email || /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email)) return email || undefined
  throw violation(field, 'is not a valid e-mail address', 'FORMAT')
}

/** The given keys of an object, each an optional string. Absent ones stay absent. */
function readTexts<Key extends string>(
  source: Input,
  field: string,
  keys: Key[],
): Partial<Record<Key, string>> {
  const texts: Partial<Record<Key, string>> = {}
  for (const key of keys) {
    const text = optionalString(source[key], `${field}.${key}`, { max: 200 })
    if (text !== undefined) texts[key] = text
  }
  return texts
}

export function readContact(value: unknown, field: string): Contact {
  const source = optionalObject(value, field) ?? {}
  return readTexts(source, field, ['firstName', 'lastName', 'phone', 'company'])
}

export function checkCountry(code: string, field: string): string {
  if (/^[A-Z]{2}$/.test(code)) return code
  throw violation(field, 'must be a two-letter country code, such as US', 'FORMAT')
}

export function readAddress(value: unknown, field: string): Address | undefined {
  const source = optionalObject(value, field)
  if (!source) return undefined
  const address: Address = {
    ...readTexts(source, field, ['country', 'subdivision', 'city', 'postalCode']),
    ...readTexts(source, field, ['addressLine', 'addressLine2']),
  }
  if (address.country !== undefined) checkCountry(address.country, `${field}.country`)
  const streetField = `${field}.streetAddress`
  const street = optionalObject(source.streetAddress, streetField)
  if (street) address.streetAddress = readTexts(street, streetField, ['name', 'number', 'apt'])
  return address
}

export function readAdditions(value: unknown, field: string, max: number): Addition[] {
  return readEach(value, field, { max }, (entry, path) => {
    if (entry.catalogOverrideFields) throw notModelled('catalogOverrideFields')
    const at = `${path}.catalogReference`
    const source = requireObject(entry.catalogReference, at)
    const options = optionalObject(source.options, `${at}.options`) ?? {}
    return {
      reference: {
        catalogItemId: requireString(source.catalogItemId, `${at}.catalogItemId`),
        appId: requireString(source.appId, `${at}.appId`),
        // Empty options and no options are the same reference.
        ...(Object.keys(options).length > 0 && { options }),
      },
      quantity: readQuantity(entry.quantity, `${path}.quantity`),
    }
  })
}

/** Where each API keeps the fields of a custom line, as dotted paths. */
export type CustomLineLayout = Record<
  'name' | 'quantity' | 'available' | 'price' | 'fullPrice' | 'image' | 'itemType' | 'physical',
  string
>

/** Custom lines name their own price, so Wix keeps them to callers with admin rights. */
export function customLineReader(
  { currency }: Shop,
  caller: Caller,
  layout: CustomLineLayout,
): (entry: Input, path: string) => NewLine {
  return (entry, path) => {
    if (!isMerchant(caller)) throw forbidden('Custom line items need admin permissions.')

    /** A value and its path, as the field checks take them. */
    function at(dotted: string): [unknown, string] {
      let found: [unknown, string] = [entry, path]
      for (const key of dotted.split('.')) {
        found = [optionalObject(...found)?.[key], `${found[1]}.${key}`]
      }
      return found
    }
    const amountAt = (dotted: string): bigint =>
      currency.parse(requireString(...at(dotted)), `${path}.${dotted}`)

    const item: Item = {
      name: requireString(...at(layout.name), { max: 200 }),
      price: amountAt(layout.price),
      fullPrice: amountAt(at(layout.fullPrice)[0] ? layout.fullPrice : layout.price),
      physical: optionalString(...at(`${layout.itemType}.preset`)) === 'PHYSICAL',
      weight: optionalNumber(...at(`${layout.physical}.weight`), { min: 0 }),
      sku: optionalString(...at(`${layout.physical}.sku`)),
      image: optionalObject(...at(layout.image)) && {
        id: optionalString(...at(`${layout.image}.id`)),
        url: optionalString(...at(`${layout.image}.url`)),
        width: optionalInteger(...at(`${layout.image}.width`)),
        height: optionalInteger(...at(`${layout.image}.height`)),
      },
    }
    return {
      item,
      requested: readQuantity(...at(layout.quantity)),
      available: optionalInteger(...at(layout.available), { min: 0 }) ?? Number.POSITIVE_INFINITY,
    }
  }
}
