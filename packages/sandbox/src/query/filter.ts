import { optionalObject, readList, requireObject, violation } from '../kernel/body'
import { listTest, operatorsOf, scalarTest, unsupported } from './operators'
import { type FieldSet, findField, isScalar, type Predicate } from './schema'

/** One of the conditions that a row must all meet. */
export interface Term<Row> {
  /** A field's name, `$or` or `$not`. */
  subject: string
  operator?: string
  operand: unknown
  test: Predicate<Row>
}

// Guess: a filter may nest 50 levels deep. Wix states no limit.
const MAX_DEPTH = 50

export function meetsAll<Row>(terms: Term<Row>[]): Predicate<Row> {
  return (row) => terms.every(({ test }) => test(row))
}

function fieldTerms<Row>(
  schema: FieldSet<Row>,
  name: string,
  condition: unknown,
  filterPath: string,
): Term<Row>[] {
  const field = findField(schema, name)
  if (!field) {
    throw violation(filterPath, `cannot filter ${schema.name} by "${name}"`, 'FIELD_NOT_ALLOWED')
  }
  const path = `${filterPath}.${name}`
  const operators = operatorsOf(condition)
  if (operators.length === 0)
    throw violation(path, 'needs a value or an operator', 'REQUIRED_FIELD')
  if (operators.length > 1 && isScalar(field) && field.oneOperator) {
    throw violation(path, 'takes one operator; give each bound its own $and term')
  }
  return operators.map(([operator, operand]) => {
    const term = { subject: name, operator, operand }
    if (isScalar(field)) {
      const test = scalarTest(field.type, operator, operand, path)
      return { ...term, test: (row) => test(field.read(row) ?? null) }
    }
    if (field.type === 'list') {
      const test = listTest(operator, operand, path)
      return { ...term, test: (row) => test(field.read(row)) }
    }
    if (operator !== '$matchItems') throw unsupported(operator, path)
    // One and the same item must pass all of the filters.
    const test = meetsAll(readFilter({ name, fields: field.fields }, { $and: operand }, path))
    return { ...term, test: (row) => field.read(row).some(test) }
  })
}

/** Checks a filter and flattens its `$and`s. Throws 400 for anything that the schema lacks. */
export function readFilter<Row>(
  schema: FieldSet<Row>,
  filter: unknown,
  path: string,
  depth = 0,
): Term<Row>[] {
  if (depth > MAX_DEPTH) throw violation(path, `is nested more than ${MAX_DEPTH} deep`)
  return Object.entries(optionalObject(filter, path) ?? {}).flatMap(([subject, operand]) => {
    if (!['$and', '$or', '$not'].includes(subject))
      return fieldTerms(schema, subject, operand, path)
    const isSingle = subject === '$not' && !Array.isArray(operand)
    const branches = readList(isSingle ? [operand] : operand, `${path}.${subject}`, { min: 1 }).map(
      (each) => readFilter(schema, requireObject(each, `${path}.${subject}`), path, depth + 1),
    )
    if (subject === '$and') return branches.flat()
    const tests = branches.map(meetsAll)
    const test: Predicate<Row> =
      subject === '$or'
        ? (row) => tests.some((each) => each(row))
        : (row) => !tests.every((each) => each(row))
    return [{ subject, operand, test }]
  })
}
