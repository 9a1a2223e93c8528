import type { Context as HonoContext } from 'hono'
import { base64url } from 'jose'
import { type PlatformError, plainError, validationError } from './errors'

/** A request's parameters, not yet checked. */
export type Input = Record<string, unknown>

export function isObject(value: unknown): value is Input {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/**
 * The parameters of a request: its JSON body, its `.r` payload or its dotted query. Values from a
 * dotted query are strings, and lists only when repeated; the checks below allow for that.
 */
export async function readInput(c: HonoContext): Promise<Input> {
  const text = await c.req.text()
  if (text) return parseObject(text, 'The request body')
  const query = new URL(c.req.url).searchParams
  const packed = query.get('.r')
  if (packed === null) return parseDottedQuery(query)
  return parseObject(unpack(packed), 'The .r parameter')
}

function unpack(packed: string): string {
  try {
    return new TextDecoder().decode(base64url.decode(packed))
  } catch {
    throw plainError(400, 'The .r parameter is not valid base64url.')
  }
}

function parseObject(text: string, source: string): Input {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    throw plainError(400, `${source} is not valid JSON.`)
  }
  if (!isObject(value)) throw plainError(400, `${source} must be a JSON object.`)
  return value
}

function parseDottedQuery(query: URLSearchParams): Input {
  // Without a prototype, a key such as `__proto__` is just a key.
  const input: Input = Object.create(null)
  for (const key of new Set(query.keys())) {
    const steps = key.split('.')
    const leaf = steps.pop() ?? key
    let parent = input
    for (const step of steps) {
      if (!isObject(parent[step])) parent[step] = Object.create(null)
      parent = parent[step] as Input
    }
    const values = query.getAll(key)
    parent[leaf] = values.length === 1 ? values[0] : values
  }
  return input
}

/** A 400 with one field violation. */
export function violation(field: string, description: string, rule = 'OTHER'): PlatformError {
  return validationError([{ field, description, violatedRule: rule }])
}

/** Bounds on a number's value, or on the length of a string or list. */
export interface Bounds {
  min?: number
  max?: number
}

function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null
}

export function required<T>(value: T | undefined, field: string): T {
  if (value === undefined || value === '') {
    throw violation(field, 'must not be empty', 'REQUIRED_FIELD')
  }
  return value
}

function checkBounds(
  actual: number,
  field: string,
  { min, max }: Bounds,
  measure: 'value' | 'length' | 'size',
): void {
  const suffix = measure === 'value' ? '' : `_${measure.toUpperCase()}`
  const fail = (rule: string, wanted: string, threshold: number): PlatformError =>
    validationError([
      {
        field,
        description: `has ${measure} ${actual}, expected ${threshold} or ${wanted}`,
        violatedRule: rule + suffix,
        data: { threshold },
      },
    ])
  if (min !== undefined && actual < min) throw fail('MIN', 'more', min)
  if (max !== undefined && actual > max) throw fail('MAX', 'less', max)
}

export function optionalString(
  value: unknown,
  field: string,
  bounds: Bounds = {},
): string | undefined {
  if (isAbsent(value)) return undefined
  if (typeof value !== 'string') throw violation(field, 'must be a string', 'FORMAT')
  checkBounds(value.length, field, bounds, 'length')
  return value
}

export function requireString(value: unknown, field: string, bounds?: Bounds): string {
  return required(optionalString(value, field, bounds), field)
}

/** Accepts numeric strings too, as protobuf JSON does. */
export function optionalNumber(
  value: unknown,
  field: string,
  bounds: Bounds = {},
): number | undefined {
  if (isAbsent(value)) return undefined
  const number = typeof value === 'string' && value.trim() ? Number(value) : value
  if (typeof number !== 'number' || !Number.isFinite(number)) {
    throw violation(field, 'must be a number', 'FORMAT')
  }
  checkBounds(number, field, bounds, 'value')
  return number
}

export function requireNumber(value: unknown, field: string, bounds?: Bounds): number {
  return required(optionalNumber(value, field, bounds), field)
}

export function optionalInteger(
  value: unknown,
  field: string,
  bounds?: Bounds,
): number | undefined {
  const number = optionalNumber(value, field, bounds)
  if (number === undefined || Number.isInteger(number)) return number
  throw violation(field, 'must be a whole number', 'FORMAT')
}

export function requireInteger(value: unknown, field: string, bounds?: Bounds): number {
  return required(optionalInteger(value, field, bounds), field)
}

export function optionalBoolean(value: unknown, field: string): boolean | undefined {
  if (isAbsent(value)) return undefined
  if (value === true || value === 'true') return true
  if (value === false || value === 'false') return false
  throw violation(field, 'must be true or false', 'FORMAT')
}

export function optionalEnum<const T extends string>(
  value: unknown,
  field: string,
  allowed: readonly T[],
): T | undefined {
  if (isAbsent(value)) return undefined
  const match = allowed.find((each) => each === value)
  if (match === undefined) throw violation(field, `must be one of ${allowed.join(', ')}`, 'FORMAT')
  return match
}

export function requireEnum<const T extends string>(
  value: unknown,
  field: string,
  allowed: readonly T[],
): T {
  return required(optionalEnum(value, field, allowed), field)
}

export function optionalObject(value: unknown, field: string): Input | undefined {
  if (isAbsent(value)) return undefined
  if (!isObject(value)) throw violation(field, 'must be an object', 'FORMAT')
  return value
}

export function requireObject(value: unknown, field: string): Input {
  return required(optionalObject(value, field), field)
}

/** An absent list is empty, and a lone string (a query key given once) is a list of one. */
export function readList(value: unknown, field: string, bounds: Bounds = {}): unknown[] {
  const list = typeof value === 'string' ? [value] : (value ?? [])
  if (!Array.isArray(list)) throw violation(field, 'must be a list', 'FORMAT')
  checkBounds(list.length, field, bounds, 'size')
  return list
}

export function readStrings(value: unknown, field: string, bounds?: Bounds): string[] {
  return readList(value, field, bounds).map((each, i) => requireString(each, `${field}[${i}]`))
}
