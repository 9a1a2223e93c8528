import { usageError } from '../../errors/error'

/** An element's text, or the elements inside it. A list repeats the element. */
export type FeedValue = string | number | boolean | undefined | FeedAttributes | FeedValue[]

/** Google's attributes by name, such as `google_product_category`. */
export interface FeedAttributes {
  [name: string]: FeedValue
}

/** What XML 1.0 allows in no form, and so would make the whole feed unreadable. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** Attributes without a value are left out. */
export function toXml(attributes: FeedAttributes, prefix = ''): string {
  let xml = ''
  for (const [name, values] of Object.entries(attributes)) {
    if (!/^[a-z]\w*$/i.test(name)) {
      throw usageError(`"${name}" is no attribute's name. Write it as in google_product_category`)
    }
    for (const value of [values].flat() as FeedValue[]) {
      const content =
        value && typeof value === 'object'
          ? toXml(value as FeedAttributes, prefix)
          : `${value ?? ''}`.replace(FORBIDDEN, '').replace(/[&<>]/g, (sign) => ESCAPES[sign] ?? '')
      if (content) xml += `<${prefix}${name}>${content}</${prefix}${name}>`
    }
  }
  return xml
}
