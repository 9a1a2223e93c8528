import ts from 'typescript'
import { beforeAll, describe, expect, it } from 'vitest'
import { createComparer, valuesOf } from './compare'
import { compareEvents } from './events'
import { compareMethods } from './methods'
import { compareNamedPairs, inventedQueryFields } from './named-pairs'
import { type Edit, ENTRIES, loadDeclarations } from './program'
import { undeclared } from './undeclared'

const known = Object.values(undeclared).flat()

/** Files whose types describe Handcart's own behaviour, not something that goes over the wire. */
const OWN_FILES =
  /\/(query|http|sign-in|adapters|manager)\/|\/webhooks\/([\w-]+|plugins\/[\w-]+|types\/(event|event-map|webhooks))\.ts$/
const OWN_TYPES = /(Methods|FilterFields)$|^Bulk(Progress|Outcome|Error|Property)$|^LogoutResult$/
/** The options of two routes that the official SDK has dropped, and jobs, which it lacks. */
const WITHOUT_COUNTERPART = [
  'VerifyFactorOptions',
  'LoginCallbackOptions',
  'AsyncJob',
  'AsyncJobItem',
  'ListAsyncJobItemsResponse',
]

function check(edits?: Edit[]) {
  const declarations = loadDeclarations(edits)
  const comparer = createComparer(declarations.checker)
  compareMethods(declarations, comparer)
  const events = compareEvents(declarations, comparer)
  compareNamedPairs(declarations, comparer)
  const problems = [...comparer.problems(), ...inventedQueryFields(declarations)]

  const unchecked = ENTRIES.flatMap((entry) => [...declarations.ours(entry)])
    .filter(([name, symbol]) => {
      const file = symbol.declarations[0].getSourceFile().fileName
      const isOwn = OWN_TYPES.test(name) || (OWN_FILES.test(file) && !file.endsWith('/enums.ts'))
      if (isOwn || !(symbol.flags & ts.SymbolFlags.Type)) return false
      const type = declarations.checker.getDeclaredTypeOfSymbol(symbol)
      const isEnumeration = symbol.flags & ts.SymbolFlags.Value
      if (valuesOf(type).length > 0) return isEnumeration && !comparer.hasSeenEnumeration(type)
      return !name.endsWith('QueryBuilder') && !type.getProperties().every(comparer.hasSeenField)
    })
    .map(([name]) => name)
  return { events, problems, unchecked }
}

const unexpected = ({ problems }) => problems.filter((problem) => !known.includes(problem))

describe('our wire types', () => {
  let result: ReturnType<typeof check>
  beforeAll(() => {
    result = check()
  })

  it('have no field, value or shape that the official declarations lack', () => {
    expect(unexpected(result)).toEqual([])
  })

  it('need every listed exception', () => {
    expect(known.filter((problem) => !result.problems.includes(problem))).toEqual([])
  })

  it('are all compared', () => {
    expect(result.unchecked.toSorted()).toEqual(WITHOUT_COUNTERPART.toSorted())
  })

  it('cover the payloads of all 120 event types', () => {
    expect(result.events).toHaveLength(120)
  })
})

it('catches mistakes that are planted in the source', () => {
  const adding = (path, type, field): Edit => {
    const opening = `export interface ${type} {`
    return [path, opening, `${opening}\n${field}\n`]
  }
  const result = check([
    adding('ecom/types/cart-v2.ts', 'CartV2', 'grandTotal?: string'),
    adding('ecom/types/cart-v2-inputs.ts', 'CouponInput', 'campaign?: string'),
    adding('stores/types/product-v3.ts', 'ProductV3', 'rating?: number'),
    adding('stores/types/reads-v3.ts', 'ProductV3FilterFields', 'name: string'),
    adding('ecom/types/order-fulfillments.ts', 'OrderFulfillments', 'courier?: string'),
    ['ecom/types/common.ts', 'convertedAmount?: string', 'convertedAmount?: number'],
    ['ecom/cart-v2-enums.ts', "'REMOVED_FROM_CATALOG'", "'REMOVED'"],
    [
      'ecom/types/cart-v2.ts',
      'export interface',
      'export interface Loose { a: 1 }\nexport interface',
    ],
  ])
  expect(unexpected(result)).toEqual([
    'CartV2.grandTotal: no such field',
    expect.stringMatching(/status: lacks the value REMOVED_FROM_CATALOG$/),
    expect.stringMatching(/status: no such value as REMOVED$/),
    'ConvertedMoney.convertedAmount: is number, not string',
    'CouponInput.campaign: no such field',
    'OrderFulfillments.courier: no such field',
    'ProductV3.rating: no such field',
    'stores.ProductsV3QueryBuilder: cannot filter by name',
  ])
  expect(result.unchecked).toContain('Loose')
})
