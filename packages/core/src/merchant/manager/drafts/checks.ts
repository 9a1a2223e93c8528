import { invalidValue, type Path } from '../failures'

/** Gives the clean form of a value, or throws an error that names `path` and the cause. */
export type Check<Value> = (value: unknown, path: Path) => Value

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60))
  return typeof value === 'object' && value
    ? Array.isArray(value)
      ? 'a list'
      : 'an object'
    : String(value)
}

export function refuse(path: Path, expected: string, value: unknown): never {
  throw invalidValue(path, `must be ${expected}, not ${show(value)}`)
}

/** Spreadsheets hand over SKUs and sizes as numbers. */
export function text(max: number): Check<string> {
  return (value, path) => {
    const clean = typeof value === 'string' || Number.isFinite(value) ? String(value).trim() : ''
    if (!clean) refuse(path, 'text', value)
    if (clean.length > max)
      throw invalidValue(path, `has ${clean.length} characters, and ${max} is the limit`)
    return clean
  }
}

/** Takes a number or its text, with a point and at most `decimals` decimals. */
export function decimal(
  expected: string,
  decimals: number,
  min: number,
  max: number,
): Check<number> {
  return (value, path) => {
    const given = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''
    const number = /^-?(\d+\.?\d*|\.\d+)$/.test(given) ? Number(given) : Number.NaN
    const fits = number >= min && number <= max && Number(number.toFixed(decimals)) === number
    return fits ? number : refuse(path, expected, value)
  }
}

export function whole(min: number, max: number): Check<number> {
  return decimal(`a whole number from ${min} to ${max}`, 0, min, max)
}

export const flag: Check<boolean> = (value, path) =>
  typeof value === 'boolean' ? value : refuse(path, 'true or false', value)

export function optional<Value>(check: Check<Value>): Check<Value | undefined> {
  return (value, path) => (value === undefined ? undefined : check(value, path))
}

/** Empty text clears, as `null` does. */
export function clearable<Value>(check: Check<Value>): Check<Value | null | undefined> {
  return optional((value, path) =>
    value === null || (typeof value === 'string' && !value.trim()) ? null : check(value, path),
  )
}

export function list<Item>(check: Check<Item>, max: number, min = 0): Check<Item[]> {
  return (value, path) => {
    if (!Array.isArray(value)) return refuse(path, 'a list', value)
    if (value.length > max || value.length < min) {
      throw invalidValue(path, `has ${value.length} entries, and takes ${min} to ${max}`)
    }
    return value.map((item, index) => check(item, [...path, index]))
  }
}

export function entriesOf(value: unknown, path: Path): [string, unknown][] {
  const isObject = typeof value === 'object' && value && !Array.isArray(value)
  return isObject ? Object.entries(value) : refuse(path, 'an object', value)
}

/** A misspelt field is refused, as it would be dropped. Plain text stands for the field `short`. */
export function record<Fields extends Record<string, Check<unknown>>>(
  fields: Fields,
  short?: keyof Fields & string,
): Check<{ [Name in keyof Fields]: ReturnType<Fields[Name]> }> {
  const checks = Object.entries(fields)
  return (value, path) => {
    const given = new Map(
      short && typeof value !== 'object' ? [[short, value]] : entriesOf(value, path),
    )
    const unknown = [...given.keys()].find((name) => !Object.hasOwn(fields, name))
    if (unknown)
      throw invalidValue(
        [...path, unknown],
        `is not a known field. The fields are: ${Object.keys(fields).join(', ')}`,
      )
    return Object.fromEntries(
      checks.map(([name, check]) => [name, check(given.get(name), [...path, name])]),
    ) as never
  }
}
