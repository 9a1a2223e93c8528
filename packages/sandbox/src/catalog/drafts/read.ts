import {
  type Bounds,
  isObject,
  optionalBoolean,
  optionalEnum,
  optionalInteger,
  optionalNumber,
  optionalString,
  readList,
  required,
  requireObject,
  violation,
} from '../../kernel/body'
import { ifGiven, optionalAmount, UNITS } from '../input'
import { MAX_QUANTITY } from '../stock'
import { hasRepeats } from '../v3/input'
import { MAX_VARIANTS } from '../variants'
import { readPicture } from './pictures'
import type { ProductDraft } from './types'

type Reader<T> = (value: unknown, path: string) => T
type Read<Readers> = { [Key in keyof Readers]: Readers[Key] extends Reader<infer T> ? T : never }

/** Outer spaces are dropped, and empty text is no text. */
const text =
  (max: number): Reader<string | undefined> =>
  (value, path) =>
    optionalString(typeof value === 'string' ? value.trim() : value, path, { max }) || undefined

const needed =
  <T>(read: Reader<T | undefined>): Reader<T> =>
  (value, path) =>
    required(read(value, path), path)

const whole =
  (bounds: Bounds): Reader<number | undefined> =>
  (value, path) =>
    optionalInteger(value, path, bounds)

const list =
  <T>(read: Reader<T>, max: number): Reader<T[]> =>
  (value, path) =>
    readList(value, path, { max }).map((each, i) => read(each, `${path}[${i}]`))

const optional =
  <T>(read: Reader<T>): Reader<T | undefined> =>
  (value, path) =>
    ifGiven(value, path, read)

/** Plain text stands for an object with the field `shorthand`. */
function record<Readers extends Record<string, Reader<unknown>>>(
  readers: Readers,
  shorthand?: keyof Readers,
): Reader<Read<Readers>> {
  return (value, path) => {
    const given =
      shorthand && typeof value === 'string' ? { [shorthand]: value } : requireObject(value, path)
    const stranger = Object.keys(given).find((key) => !Object.hasOwn(readers, key))
    if (stranger)
      throw violation(
        path,
        `has no field "${stranger}". It takes: ${Object.keys(readers).join(', ')}`,
      )
    const entries = Object.entries(readers).map(([key, read]) => [
      key,
      read(given[key], `${path}.${key}`),
    ])
    return Object.fromEntries(entries)
  }
}

function named<T extends { name: string }>(read: Reader<T>, max: number): Reader<T[]> {
  return (value, path) => {
    const items = list(read, max)(value, path)
    if (hasRepeats(items.map(({ name }) => name))) throw violation(path, 'must not repeat a name')
    return items
  }
}

/** A store may hold slugs, such as `a_b`, that a Catalog V3 write would be refused. */
const slug: Reader<string | undefined> = (value, path) => {
  const given = text(300)(value, path)
  if (given && /[\s/?#%]/.test(given)) throw violation(path, 'is not a valid slug')
  return given
}
const unit = needed((value, path) =>
  optionalEnum(text(10)(value, path)?.toUpperCase(), path, UNITS),
)
const quantity = needed((value, path) => optionalNumber(value, path, { min: 0.01 }))
const count = whole({ min: -MAX_QUANTITY, max: MAX_QUANTITY })

export interface Category {
  name?: string
  slug?: string
  visible?: boolean
  parent?: Category
}

/** @param depth - How many categories may lie above it. The limit also stops a circle of parents. */
function nested(depth: number): Reader<Category> {
  const tooDeep: Reader<never> = (_value, path) => {
    throw violation(path, 'is nested too deep')
  }
  const parent = optional(depth > 0 ? nested(depth - 1) : tooDeep)
  return record({ name: text(80), slug, visible: optionalBoolean, parent }, 'name')
}

const category = nested(20)
const choices = named(
  record({ name: needed(text(50)), color: text(50), surcharge: optionalAmount }, 'name'),
  100,
)

const values = {
  price: optionalAmount,
  compareAtPrice: optionalAmount,
  cost: optionalAmount,
  weight: optionalAmount,
  sku: text(40),
  barcode: text(40),
  stock: (value: unknown, path: string) =>
    typeof value === 'boolean' ? value : count(value, path),
  preorder: optional(
    record({
      enabled: needed(optionalBoolean),
      message: text(250),
      limit: whole({ min: 0, max: 100_000 }),
    }),
  ),
  pricePerUnit: optional(record({ quantity, unit, baseQuantity: quantity, baseUnit: unit })),
}

const variantFields = record({ choices: requireObject, visible: optionalBoolean, ...values })

/** In a variant, `null` differs from leaving a value out: it keeps the draft's from being inherited. */
function variant(value: unknown, path: string): Partial<ReturnType<typeof variantFields>> {
  const fields = Object.entries(variantFields(value, path))
  return Object.fromEntries(fields.filter(([key]) => isObject(value) && value[key] !== undefined))
}

export const readDraft = record({
  handle: needed(text(100)),
  name: needed(text(80)),
  slug,
  description: text(16_000),
  visible: optionalBoolean,
  digital: optionalBoolean,
  currency: text(3),
  seo: optional(record({ title: text(1000), description: text(1000) })),
  notCopied: list(text(100), 100),
  brand: text(50),
  ribbon: text(30),
  images: list(
    record(
      {
        url: (value, path) => readPicture(needed(text(2048))(value, path), path),
        altText: text(1000),
      },
      'url',
    ),
    50,
  ),
  categories: list(category, 1000),
  mainCategory: optional(category),
  infoSections: list(record({ title: needed(text(50)), description: text(16_000) }), 20),
  modifiers: named(
    record({
      name: needed(text(150)),
      choices,
      mandatory: optionalBoolean,
      label: text(150),
      surcharge: optionalAmount,
      maxLength: whole({ min: 0, max: 500 }),
    }),
    10,
  ),
  options: named(record({ name: needed(text(50)), choices }), 6),
  variants: list(variant, MAX_VARIANTS),
  ...values,
} satisfies Record<keyof ProductDraft, Reader<unknown>>)

/** A draft that has been checked, without shorthands and with numbers for its amounts. */
export type Draft = ReturnType<typeof readDraft>
export type Values = Partial<Read<typeof values>>
