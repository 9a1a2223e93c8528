import {
  type Bounds,
  type Input,
  optionalNumber,
  optionalString,
  readList,
  requireInteger,
  requireObject,
  requireString,
  violation,
} from '../../kernel/body'
import { applicationError, type PlatformError, validationError } from '../../kernel/errors'
import { MAX_AMOUNT } from '../input'

/** An amount of the newer APIs, which is decimal text. */
export function optionalDecimal(value: unknown, field: string, min = 0): number | undefined {
  const text = optionalString(value, field)
  if (text !== undefined && !/^-?\d+(\.\d+)?$/.test(text)) {
    throw violation(field, 'must be a decimal number such as "12.5"', 'DECIMAL_FORMAT')
  }
  return optionalNumber(text, field, { min, max: MAX_AMOUNT })
}

export function optionalName(value: unknown, field: string, max: number): string | undefined {
  const name = optionalString(value, field, { min: 1, max })
  if (name?.trim() === '')
    throw ruleViolation(field, 'ONLY_SPACES_STRING_ERROR', 'must not be only spaces')
  return name
}

export function optionalSlug(value: unknown, field: string): string | undefined {
  const slug = optionalString(value, field, { min: 1, max: 300 })
  // Guess: spaces, `/`, `?` and `#` are refused in a slug, as the other characters are known to be.
  if (slug && /[\s/?#_.,()&+%]/.test(slug))
    throw ruleViolation(field, 'INVALID_SLUG_FORMAT', 'is not a valid slug')
  return slug
}

export function optionalWebUrl(value: unknown, field: string): string | undefined {
  const url = optionalString(value, field)
  if (url === undefined || isWebUrl(url)) return url
  throw violation(field, 'must be an http or https URL', 'FORMAT')
}

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text)
}

/** A 400 for one of Wix's named rules. */
export function ruleViolation(field: string, ruleName: string, description: string): PlatformError {
  return validationError([{ field, description, violatedRule: 'OTHER', ruleName }])
}

/** Reads each object of a list. */
export function readEach<T>(
  value: unknown,
  field: string,
  bounds: Bounds,
  read: (entry: Input, path: string) => T,
): T[] {
  return readList(value, field, bounds).map((each, i) =>
    read(requireObject(each, `${field}[${i}]`), `${field}[${i}]`),
  )
}

export function hasRepeats(values: unknown[]): boolean {
  return new Set(values).size < values.length
}

/** An update names its entity and the revision that it was based on. */
export interface Target {
  id: string
  revision: number
}

export function readTarget(entity: Input, path: string, id: unknown = entity.id): Target {
  return {
    id: requireString(id, `${path}.id`),
    revision: requireInteger(entity.revision, `${path}.revision`),
  }
}

/**
 * Guess: a stale revision gets 409 `INVALID_REVISION` for every entity, as it does for categories.
 */
export function checkRevision(
  row: { revision: number } | undefined,
  revision: number | undefined,
): void {
  if (revision === undefined || revision === row?.revision) return
  throw applicationError(
    409,
    'INVALID_REVISION',
    `Revision ${revision} is outdated: it is now ${row?.revision}.`,
  )
}

/** Guess: a refusal of which only the code is known gets 428, and a duplicate 409. */
export function refusal(code: string, description: string): PlatformError {
  return applicationError(428, code, description)
}

export function conflict(code: string, description: string): PlatformError {
  return applicationError(409, code, description)
}
