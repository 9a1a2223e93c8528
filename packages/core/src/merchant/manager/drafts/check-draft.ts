import { MeasurementUnit } from '../../../stores/enums'
import type { CategoryDraft, ProductDraft, VariantValues } from '../draft-types'
import { invalidValue } from '../failures'
import {
  type Choices,
  MAX_QUANTITY,
  MAX_TEXT_LENGTH,
  NO_PREORDER_LIMIT,
  type Stock,
} from '../state'
import { toColor } from '../text'
import {
  type Check,
  clearable,
  decimal,
  entriesOf,
  flag,
  list,
  optional,
  record,
  refuse,
  text,
  whole,
} from './checks'

// The limits are Wix's. Where the versions differ, the wider one is here.

export const MAX_VARIANTS = 1000
const MAX_AMOUNT = 999_999_999.99

const amount = decimal('an amount such as "12.50", with at most 3 decimals', 3, 0, MAX_AMOUNT)
const measure = decimal('a number such as 0.5', 12, 0, MAX_AMOUNT)
const html = text(16_000)
const count = decimal(`a whole number within ±${MAX_QUANTITY}`, 0, -MAX_QUANTITY, MAX_QUANTITY)
const stock: Check<Stock> = (value, path) =>
  typeof value === 'boolean' ? value : count(value, path)

const unit: Check<MeasurementUnit> = (value, path) => {
  const units = Object.values(MeasurementUnit)
  const given = String(value).trim().toUpperCase()
  return units.find((each) => each === given) ?? refuse(path, `one of ${units.join(', ')}`, value)
}

const slug: Check<string> = (value, path) => {
  const clean = text(300)(value, path)
  return /[\s/?#]/.test(clean) ? refuse(path, 'free of spaces, "/", "?" and "#"', value) : clean
}

/** An address, or a media id, which may come inside a `wix:image://` identifier. */
const imageUrl: Check<string> = (value, path) => {
  const clean = text(2048)(value, path).replace(/^\/\//, 'https://')
  if (/^https?:\/\/[^\s/]/i.test(clean) && URL.canParse(clean)) return clean.replace(/ /g, '%20')
  const id = /^(?:wix:image:\/\/v1\/|(?=[^/]+$))(\w{20,}[\w~.]*|\w+~mv2[\w.]*)(?:[/#]|$)/.exec(
    clean,
  )?.[1]
  return id ?? refuse(path, 'an http(s) address or a media id', value)
}

const category: Check<CategoryDraft> = (value, path) => {
  const fields = categoryFields(value, path)
  return fields.name || fields.slug
    ? (fields as CategoryDraft)
    : refuse(path, 'a name or a slug', value)
}
const categoryFields = record(
  {
    name: optional(text(80)),
    slug: optional(slug),
    visible: optional(flag),
    parent: optional(category),
  },
  'name',
)

const currency: Check<string> = (value, path) => {
  const code = text(Infinity)(value, path).toUpperCase()
  return /^[A-Z]{3}$/.test(code) ? code : refuse(path, 'a code such as "USD"', value)
}

function distinct<Item extends { name: string }>(check: Check<Item[]>): Check<Item[]> {
  return (value, path) => {
    const items = check(value, path)
    const twice = items.find(
      ({ name }, index) => items.findIndex((item) => item.name === name) < index,
    )
    if (twice) throw invalidValue(path, `has "${twice.name}" twice`)
    return items
  }
}

const color: Check<string> = (value, path) => toColor(text(50)(value, path))
const choice = { name: text(50), color: optional(color) }
const optionChoices = distinct(list(record(choice, 'name'), 100, 1))
const modifierChoices = distinct(
  list(record({ ...choice, surcharge: clearable(amount) }, 'name'), 100, 1),
)

const selection: Check<Choices> = (value, path) =>
  Object.fromEntries(
    entriesOf(value, path).map(([option, choice]) => [option, text(50)(choice, [...path, option])]),
  )

const values = {
  price: optional(amount),
  compareAtPrice: clearable(amount),
  cost: clearable(amount),
  weight: clearable(measure),
  sku: clearable(text(40)),
  barcode: clearable(text(40)),
  stock: optional(stock),
  preorder: optional(
    record({
      enabled: flag,
      message: optional(text(250)),
      limit: optional(whole(0, NO_PREORDER_LIMIT)),
    }),
  ),
  pricePerUnit: optional(
    record({ quantity: measure, unit, baseQuantity: measure, baseUnit: unit }),
  ),
} satisfies Record<keyof VariantValues, Check<unknown>>

const fields = {
  handle: text(100),
  name: optional(text(80)),
  slug: optional(slug),
  description: clearable(html),
  visible: optional(flag),
  digital: optional(flag),
  brand: clearable(text(50)),
  ribbon: clearable(text(30)),
  seo: optional(record({ title: clearable(text(1000)), description: clearable(text(5000)) })),
  currency: optional(currency),
  notCopied: optional(list(text(100), 100)),
  images: optional(list(record({ url: imageUrl, altText: clearable(text(1000)) }, 'url'), 50)),
  categories: optional(list(category, 1000)),
  mainCategory: optional(category),
  infoSections: optional(list(record({ title: text(50), description: clearable(html) }), 20)),
  modifiers: optional(
    distinct(
      list(
        record({
          name: text(150),
          choices: optional(modifierChoices),
          surcharge: clearable(amount),
          mandatory: optional(flag),
          label: optional(text(150)),
          maxLength: optional(whole(0, MAX_TEXT_LENGTH)),
        }),
        10,
      ),
    ),
  ),
  options: optional(distinct(list(record({ name: text(50), choices: optionChoices }), 6))),
  variants: optional(
    list(record({ choices: selection, visible: optional(flag), ...values }), MAX_VARIANTS),
  ),
  ...values,
} satisfies Record<keyof ProductDraft, Check<unknown>>

const draft = record(fields)

/** A draft without shorthands or outer spaces, and with numbers for its amounts. */
export type CleanDraft = ReturnType<typeof draft>
export type CleanVariant = NonNullable<CleanDraft['variants']>[number]

export function checkDraft(value: unknown): CleanDraft {
  return draft(value, [])
}
