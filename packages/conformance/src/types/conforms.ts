import ts from 'typescript'
import type { Declarations } from './program'

/** The paths in a JSON value that its declared type does not allow. */
export function strayParts(
  declarations: Declarations,
  value: unknown,
  type: ts.Type,
  path: string,
): string[] {
  const { checker, fieldOf } = declarations
  if (type.flags & ts.TypeFlags.Any || value === null) return []
  const wrong = [`${path}: ${JSON.stringify(value)}`]

  if (Array.isArray(value)) {
    const item = checker.isArrayType(type) && type.getNumberIndexType()
    return item ? value.flatMap((each) => strayParts(declarations, each, item, `${path}[]`)) : wrong
  }
  if (typeof value === 'object') {
    return Object.entries(value).flatMap(([name, each]) => {
      const field = fieldOf(type, name) ?? type.getStringIndexType()
      return field ? strayParts(declarations, each, field, `${path}.${name}`) : [`${path}.${name}`]
    })
  }
  if (typeof value === 'string') {
    if (type.symbol?.name === 'Date') return Number.isNaN(Date.parse(value)) ? wrong : []
    return checker.isTypeAssignableTo(checker.getStringLiteralType(value), type) ? [] : wrong
  }
  const own = typeof value === 'number' ? checker.getNumberType() : checker.getBooleanType()
  return checker.isTypeAssignableTo(own, type) ? [] : wrong
}
