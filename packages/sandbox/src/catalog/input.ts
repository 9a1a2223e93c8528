import {
  type Input,
  optionalBoolean,
  optionalInteger,
  optionalNumber,
  optionalObject,
  optionalString,
  violation,
} from '../kernel/body'
import { type FieldViolation, PlatformError, validationError } from '../kernel/errors'
import type { Preorder } from './model'

/** The largest price, cost or weight. */
export const MAX_AMOUNT = 999_999_999.99

export function optionalAmount(value: unknown, field: string): number | undefined {
  return optionalNumber(value, field, { min: 0, max: MAX_AMOUNT })
}

function violationsIn(error: unknown): FieldViolation[] {
  type Body = { details?: { validationError?: { fieldViolations: FieldViolation[] } } }
  const found = error instanceof PlatformError && (error.body as Body).details?.validationError
  if (!found) throw error
  return found.fieldViolations
}

/** Runs every reader, so that one answer lists all violations. Absent values are left out. */
export function readAll<T extends object>(readers: { [K in keyof T]-?: () => T[K] }): T {
  const values: Input = {}
  const violations: FieldViolation[] = []
  for (const [key, read] of Object.entries<() => unknown>(readers)) {
    try {
      const value = read()
      if (value !== undefined) values[key] = value
    } catch (error) {
      violations.push(...violationsIn(error))
    }
  }
  if (violations.length > 0) throw validationError(violations)
  return values as T
}

/** Which one of a set of alternative fields was sent. */
export function oneOf<const Key extends string>(
  input: Input,
  field: string,
  keys: readonly Key[],
): Key {
  const [key, ...others] = keys.filter((each) => input[each] !== undefined && input[each] !== null)
  if (key && others.length === 0) return key
  throw violation(
    field,
    `must have exactly one of ${keys.join(', ')}`,
    key ? 'ONE_OF_ALIGNMENT' : 'REQUIRED_ONE_OF_FIELD',
  )
}

export function readPreorder(value: unknown, path: string): Partial<Preorder> | undefined {
  const info = optionalObject(value, path)
  return (
    info &&
    readAll<Partial<Preorder>>({
      enabled: () => optionalBoolean(info.enabled, `${path}.enabled`),
      message: () => optionalString(info.message, `${path}.message`, { min: 1, max: 250 }),
      limit: () => optionalInteger(info.limit, `${path}.limit`, { min: 0, max: 100_000 }),
    })
  )
}

export function ifGiven<T>(
  value: unknown,
  field: string,
  read: (value: unknown, field: string) => T,
): T | undefined {
  return value === undefined || value === null ? undefined : read(value, field)
}

export const UNITS = 'ML CL L CBM MG G KG MM CM M SQM OZ LB FLOZ PT QT GAL IN FT YD SQFT'.split(' ')
