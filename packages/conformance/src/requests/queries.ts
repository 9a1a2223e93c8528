import { officialName } from './clients'

/** A builder step and its arguments. The argument of `and`, `or` and `not` is a list of steps. */
export type Step = [name: string, ...args: unknown[]]

const find: Step = ['find']
const slugIs = (slug: string): Step => ['eq', 'slug', slug]

/** Run on every builder. At run time neither SDK minds which fields an entity has. */
const everywhere: Step[][] = [
  [],
  [['eq', 'id', 'id-1']],
  [['eq', 'name', 'Café ☕']],
  [['ne', 'name', 'Mug']],
  [['gt', 'createdDate', new Date('2030-01-01T00:00:00Z')]],
  [['ge', 'priceData.price', 0]],
  [['lt', 'priceData.price', 20]],
  [['le', 'priceData.price', 20]],
  [['between', 'priceData.price', 10, 20]],
  [['in', 'id', ['id-1', 'id-2']]],
  // Long enough for the official SDK to POST it too.
  [['in', 'id', Array.from({ length: 100 }, (_, index) => `${index}`.padStart(36, '0'))]],
  [['startsWith', 'name', 'Blu']],
  [['endsWith', 'name', 'Mug']],
  [['contains', 'name', 'ue']],
  [['hasSome', 'collectionIds', ['id-1']]],
  [['hasAll', 'collectionIds', ['id-1', 'id-2']]],
  [['exists', 'sku']],
  [['exists', 'sku', false]],
  [['isEmpty', 'sku']],
  [['isNotEmpty', 'sku']],
  [slugIs('a'), ['ne', 'name', 'b'], ['startsWith', 'sku', 'c']],
  [slugIs('a'), ['and', [['gt', 'priceData.price', 5]]]],
  [slugIs('a'), ['or', [slugIs('b')]]],
  [slugIs('a'), ['or', [slugIs('b')]], ['or', [slugIs('c')]]],
  [slugIs('a'), ['or', [slugIs('b')]], ['ne', 'name', 'c']],
  [['not', [slugIs('a')]]],
  [slugIs('a'), ['not', [slugIs('b')]]],
  [['ascending', 'name', 'id']],
  [
    ['descending', 'createdDate'],
    ['ascending', 'name'],
  ],
  [['limit', 10]],
]

const paged: Step[] = [slugIs('a'), ['ascending', 'name'], ['limit', 10]]
const endInFind = (queries: Step[][]): Step[][] => queries.map((steps) => [...steps, find])

const byOffset = [
  ...endInFind([...everywhere, [['skip', 20]]]),
  [...paged, find, ['next']],
  [...paged, ['skip', 20], find, ['prev']],
] as Step[][]

const byCursor = [
  ...endInFind([...everywhere, [...paged, ['skipTo', 'next-1']]]),
  [...paged, find, ['next']],
  [...paged, ['skipTo', 'next-1'], find, ['prev']],
] as Step[][]

export const builders = [
  { module: 'products', method: 'queryProducts', args: [], queries: byOffset },
  { module: 'collections', method: 'queryCollections', args: [], queries: byOffset },
  {
    module: 'productsV3',
    method: 'queryProducts',
    args: [{ fields: ['CURRENCY'] }],
    queries: byCursor,
  },
  {
    module: 'categories',
    method: 'queryCategories',
    args: [{ treeReference: { appNamespace: '@wix/stores' } }],
    queries: byCursor,
  },
  // The same builder on other endpoints, so turning pages is enough.
  ...[
    ['inventoryItemsV3', 'queryInventoryItems'],
    ['brandsV3', 'queryBrands'],
    ['ribbonsV3', 'queryRibbons'],
    ['infoSectionsV3', 'queryInfoSections'],
    ['customizationsV3', 'queryCustomizations'],
    ['discountRules', 'queryDiscountRules'],
  ].map(([module = '', method = '']) => ({
    module,
    method,
    args: [],
    queries: [[find], [...paged, find, ['next']]] as Step[][],
  })),
]

/** Runs the steps on a builder from `start`. The official SDK gets its own names for the fields. */
export async function runSteps(start, steps: Step[], { official = false } = {}) {
  let current = start()
  for (const [name, ...args] of steps) {
    const given = ['and', 'or', 'not'].includes(name)
      ? [await runSteps(start, args[0] as Step[], { official })]
      : args.map((each) => (official && typeof each === 'string' ? officialName(each) : each))
    current = await current[name](...given)
  }
  return current
}
