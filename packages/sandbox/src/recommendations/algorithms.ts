/** What the algorithms know of the store. */
export interface History {
  /** The visible products, each with the ids of its categories. */
  products: { id: string; collectionIds: string[] }[]
  /** The product ids in each order. */
  orders: string[][]
}

export interface Algorithm {
  name: string
  type: 'RELATED_ITEMS' | 'GLOBAL'
  /** How strongly to recommend a product beside the given ones. 0 leaves it out. */
  score(product: History['products'][number], given: string[], history: History): number
}

// Guess: which of the last two recommendation algorithms has which id. They rank by shared
// categories or by orders, and "viewed together" finds nothing.
export const ALGORITHMS = new Map<string, Algorithm>([
  [
    '68ebce04-b96a-4c52-9329-08fc9d8c1253',
    {
      name: 'From the same categories',
      type: 'RELATED_ITEMS',
      score: ({ collectionIds }, given, { products }) =>
        products
          .filter(({ id }) => given.includes(id))
          .flatMap((product) => product.collectionIds)
          .filter((id) => collectionIds.includes(id)).length,
    },
  ],
  [
    'ba491fd2-b172-4552-9ea6-7202e01d1d3c',
    {
      name: 'Best sellers',
      type: 'GLOBAL',
      score: ({ id }, _, { orders }) => orders.filter((ids) => ids.includes(id)).length,
    },
  ],
  [
    'd5aac1e1-2e53-4d11-85f7-7172710b4783',
    {
      name: 'Frequently bought together',
      type: 'RELATED_ITEMS',
      score: ({ id }, given, { orders }) =>
        orders.filter((ids) => ids.includes(id) && ids.some((each) => given.includes(each))).length,
    },
  ],
  [
    '5dd69f67-9ab9-478e-ba7c-10c6c6e7285f',
    // The sandbox sees no page views.
    { name: 'Frequently viewed together', type: 'RELATED_ITEMS', score: () => 0 },
  ],
])
