import ts from 'typescript'

type Kind = 'anything' | 'string' | 'number' | 'boolean' | 'list' | 'object'

/** Zero values of Wix's enumerations, which it never sends. */
const PLACEHOLDER = /^(UNKNOWN|UNSPECIFIED|UNDEFINED|UNRECOGNI[SZ]ED)(_|$)|_(UNKNOWN|UNSPECIFIED)$/i

export interface Comparer {
  /** Walks both types together. Ours may leave fields out, but may not add or retype any. */
  compare(ours: ts.Type, official: ts.Type, label: string): void
  /**
   * Each disagreement, as `Type.field: what is wrong`. Where we have one type for several services,
   * as for an address, a field or value is real if any of those services declares it.
   */
  problems(): string[]
  /** Whether this field of ours was held against an official type. */
  hasSeenField(field: ts.Symbol): boolean
  hasSeenEnumeration(type: ts.Type): boolean
}

/** Such as `CartV2.deliveryInfo.address`: the way from the named type to the field. */
function labelOf(field: ts.Symbol): string {
  const names: string[] = []
  for (let node: ts.Node | undefined = field.declarations?.[0]; node; node = node.parent) {
    const name = ts.getNameOfDeclaration(node as ts.Declaration)
    if (name) names.unshift(name.getText())
  }
  return names.join('.') || field.name
}

const keyOf = (field: ts.Symbol): object => field.declarations?.[0] ?? field

function membersOf(type: ts.Type): ts.Type[] {
  const absent = ts.TypeFlags.Undefined | ts.TypeFlags.Null | ts.TypeFlags.Never | ts.TypeFlags.Void
  return (type.isUnion() ? type.types : [type]).filter((each) => !(each.flags & absent))
}

/** The string literals of a union or enum, sorted. */
export function valuesOf(type: ts.Type): string[] {
  const values = membersOf(type).flatMap((each) => (each.isStringLiteral() ? [each.value] : []))
  return [...new Set(values)].sort()
}

export function createComparer(checker: ts.TypeChecker): Comparer {
  const mismatches = new Set<string>()
  /** By declaration: whether any official type has the field. */
  const fields = new Map<object, { label: string; found: boolean }>()
  /** By our values: all that the official types allow where we use them. */
  const enumerations = new Map<string, { label: string; own: string[]; theirs: Set<string> }>()
  const seen = new Map<ts.Type, Set<ts.Type>>()

  function kindOf(type: ts.Type): Kind {
    if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return 'anything'
    // A date is a string on the wire, and `string & {}` is a string.
    if (type.flags & ts.TypeFlags.StringLike || type.symbol?.name === 'Date') return 'string'
    if (type.isIntersection() && type.types.some((each) => kindOf(each) === 'string'))
      return 'string'
    if (type.flags & ts.TypeFlags.NumberLike) return 'number'
    if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean'
    return checker.isArrayLikeType(type) ? 'list' : 'object'
  }

  function noteValues(ours: ts.Type, official: ts.Type, label: string): void {
    const [own, values] = [valuesOf(ours), valuesOf(official)]
    if (own.length === 0 || values.length === 0) return
    const entry = enumerations.get(own.join()) ?? { label, own, theirs: new Set() }
    for (const value of values) entry.theirs.add(value)
    enumerations.set(own.join(), entry)
  }

  function compareFields(ours: ts.Type, candidates: ts.Type[], label: string): void {
    // Under a free-form official type, any field will do.
    const anyKey = candidates
      .map((each) => (kindOf(each) === 'anything' ? each : each.getStringIndexType()))
      .find(Boolean)
    const ownAnyKey = ours.getStringIndexType()
    if (ownAnyKey && anyKey) compare(ownAnyKey, anyKey, label)
    for (const field of ours.getProperties()) {
      const namesake = candidates
        .map((each) => each.getProperty(field.name) ?? each.getProperty(`_${field.name}`))
        .find(Boolean)
      const official = namesake ? checker.getTypeOfSymbol(namesake) : anyKey
      const entry = fields.get(keyOf(field)) ?? { label: labelOf(field), found: false }
      fields.set(keyOf(field), entry)
      if (!official) continue
      entry.found = true
      compare(checker.getTypeOfSymbol(field), official, entry.label)
    }
  }

  function compare(ours: ts.Type, official: ts.Type, label: string): void {
    const isLeaf = membersOf(ours).every((each) => !['object', 'list'].includes(kindOf(each)))
    if (!isLeaf && seen.get(ours)?.has(official)) return
    seen.set(ours, (seen.get(ours) ?? new Set<ts.Type>()).add(official))

    noteValues(ours, official, label)
    const theirs = membersOf(official)
    for (const member of membersOf(ours)) {
      const kind = kindOf(member)
      if (kind === 'anything') continue
      const alike = theirs.filter((each) => [kind, 'anything'].includes(kindOf(each)))
      if (!alike[0]) mismatches.add(`${label}: is ${kind}, not ${theirs.map(kindOf)[0]}`)
      else if (kind === 'object') compareFields(member, alike, label)
      else if (kind === 'list') {
        const [own, other] = [member, alike[0]].map((each) => each.getNumberIndexType() ?? each)
        compare(own, other, label)
      }
    }
  }

  function problems(): string[] {
    const found = [...mismatches]
    for (const field of fields.values())
      if (!field.found) found.push(`${field.label}: no such field`)
    for (const { label, own, theirs } of enumerations.values()) {
      const invented = own.filter((value) => !theirs.has(value))
      const lacking = [...theirs].filter(
        (value) => !own.includes(value) && !PLACEHOLDER.test(value),
      )
      found.push(...invented.map((value) => `${label}: no such value as ${value}`))
      found.push(...lacking.map((value) => `${label}: lacks the value ${value}`))
    }
    return found.sort()
  }

  return {
    compare,
    problems,
    hasSeenField: (field) => fields.has(keyOf(field)),
    hasSeenEnumeration: (type) => enumerations.has(valuesOf(type).join()),
  }
}
