import { optionalBoolean, readList, readStrings, requireNumber, violation } from '../kernel/body'
import { compareValues, type ScalarField, type Value } from './schema'

type ScalarType = ScalarField<unknown>['type']
type Test<T> = (value: T) => boolean

/** Whether the result of a comparison satisfies each range operator. */
const RANGES = new Map<string, Test<number>>([
  ['$gt', (sign) => sign > 0],
  ['$gte', (sign) => sign >= 0],
  ['$lt', (sign) => sign < 0],
  ['$lte', (sign) => sign <= 0],
])

const TEXT_METHODS = new Map<string, 'startsWith' | 'endsWith' | 'includes'>([
  ['$startsWith', 'startsWith'],
  ['$endsWith', 'endsWith'],
  ['$contains', 'includes'],
])

function readOperand(type: ScalarType, operand: unknown, path: string): Value {
  if (operand === null) return null
  if (type === 'number') return requireNumber(operand, path)
  if (type === 'boolean') return optionalBoolean(operand, path) ?? null
  if (type === 'string') {
    if (typeof operand === 'string') return operand
    throw violation(path, 'must be a string', 'FORMAT')
  }
  const time = typeof operand === 'string' ? Date.parse(operand) : Number.NaN
  if (Number.isNaN(time)) throw violation(path, 'must be an ISO 8601 date', 'FORMAT')
  return time
}

export function unsupported(operator: string, path: string): Error {
  return violation(path, `does not support the operator ${operator}`, 'FIELD_NOT_ALLOWED')
}

export function scalarTest(
  type: ScalarType,
  operator: string,
  operand: unknown,
  path: string,
): Test<Value> {
  const inRange = RANGES.get(operator)
  if (inRange) {
    const bound = readOperand(type, operand, path)
    if (bound === null) throw violation(path, `needs a value for ${operator}`, 'REQUIRED_FIELD')
    return (value) => value !== null && inRange(compareValues(value, bound))
  }
  const method = type === 'string' && TEXT_METHODS.get(operator)
  if (method) {
    const text = readOperand(type, operand, path)
    if (text === null) throw violation(path, `needs a value for ${operator}`, 'REQUIRED_FIELD')
    const part = String(text).toLowerCase()
    return (value) => typeof value === 'string' && value.toLowerCase()[method](part)
  }
  switch (operator) {
    case '$eq':
    case '$ne': {
      const other = readOperand(type, operand, path)
      return (value) => (value === other) === (operator === '$eq')
    }
    case '$in':
    case '$hasSome':
    case '$nin': {
      const others = new Set(readList(operand, path).map((each) => readOperand(type, each, path)))
      return (value) => others.has(value) !== (operator === '$nin')
    }
    case '$exists': {
      const wanted = optionalBoolean(operand, path)
      return (value) => (value !== null) === wanted
    }
    case '$isEmpty': {
      const wanted = optionalBoolean(operand, path)
      return (value) => (value === null || value === '') === wanted
    }
    default:
      throw unsupported(operator, path)
  }
}

/** A bare value means `$eq`. */
export function operatorsOf(condition: unknown): [operator: string, operand: unknown][] {
  const hasOperators =
    typeof condition === 'object' && condition !== null && !Array.isArray(condition)
  return hasOperators ? Object.entries(condition) : [['$eq', condition]]
}

export function listTest(operator: string, operand: unknown, path: string): Test<string[]> {
  if (operator === '$exists' || operator === '$isEmpty') {
    const wantsSome = optionalBoolean(operand, path) === (operator === '$exists')
    return (values) => values.length > 0 === wantsSome
  }
  // As in a document database, a list equals each of its members.
  if (!['$eq', '$in', '$hasSome', '$hasAll'].includes(operator)) throw unsupported(operator, path)
  const wanted = readStrings(operand, path)
  return (values) =>
    wanted[operator === '$hasAll' ? 'every' : 'some']((each) => values.includes(each))
}
