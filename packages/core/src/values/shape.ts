import { usageError } from '../errors/error'

/** The object types within `Value` whose field names are fixed, so neither records nor dates. */
type Closed<Value> = Value extends readonly (infer Item)[]
  ? Closed<Item>
  : Value extends Date | ((...args: never) => unknown)
    ? never
    : Value extends object
      ? string extends keyof Value
        ? never
        : Value
      : never

type NameOf<Union> = Union extends unknown ? keyof Union : never
type ValueAt<Union, Name> = Union extends unknown ? Union[Name & keyof Union] : never

/**
 * Every field name of a type, at each depth. The type checker refuses a shape that lacks a name or
 * has one too many. A list has the shape of its items.
 */
export type Shape<Value> = {
  [Name in NameOf<Closed<Value>>]: Part<ValueAt<Closed<Value>, Name>>
} & {
  /**
   * A field that only Wix fills in. An object that has it was copied from a read, and may hold
   * other names too, at any depth, since Wix adds to its answers at any time.
   */
  $read?: string
}

/** `'open'` leaves an object's names unchecked, for content such as rich text. */
export type Part<Value> = [Closed<Value>] extends [never] ? true : Shape<Value> | 'open'

/** Throws a usage error that names the first field that `shape` lacks, and where it is. */
export function checkShape(value: unknown, shape: unknown, method: string): void {
  function check(value: unknown, shape: unknown, path: string, isInCopy: boolean): void {
    if (typeof shape !== 'object' || typeof value !== 'object' || !value) return
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) check(item, shape, `${path}[${index}]`, isInCopy)
      return
    }
    const { $read = '', ...known } = shape as Record<string, unknown> & { $read?: string }
    const isKnown = (name: string): boolean => Object.hasOwn(known, name)
    // A part of a copy was read too, unless it has nothing but unknown names.
    const isCopy = $read in value || (isInCopy && Object.keys(value).some(isKnown))
    for (const [name, inner] of Object.entries(value)) {
      const place = path ? `${path}.${name}` : name
      if (isKnown(name)) check(inner, known[name], place, isCopy)
      else if (!isCopy) {
        throw usageError(
          `Unknown option "${place}" in ${method}. The options are: ${Object.keys(known).join(', ') || 'none'}. ` +
            'To send a field that Handcart does not know, use client.request',
        )
      }
    }
  }
  check(value, shape, '', false)
}
