import fc from 'fast-check'

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 })
const some = (values, minLength = 0) => fc.shuffledSubarray(values, { minLength })

const price = fc.constantFrom('5.00', '9.97', '20.00')
const values = {
  price: maybe(price),
  compareAtPrice: maybe(fc.constantFrom('25.00', '100.00', null)),
  cost: maybe(fc.constantFrom('1.50', '2.00')),
  stock: maybe(fc.constantFrom(0, 7, true, false)),
}

/** Addresses that Wix rewrites, and an id that it keeps. */
const PICTURES = [
  'https://cdn.example/a.jpg',
  'https://cdn.example/b.jpg',
  'https://cdn.example/c.png?v=2',
  'abc123_def456~mv2.jpg',
]

const variants = some(['S', 'M', 'L']).chain((sizes) =>
  fc.record({
    options: fc.constant(sizes.length ? [{ name: 'Size', choices: sizes }] : []),
    variants: fc
      .tuple(
        ...sizes.map((Size) =>
          maybe(
            fc.record({
              ...values,
              price,
              visible: maybe(fc.boolean()),
              choices: fc.constant({ Size }),
            }),
          ),
        ),
      )
      .map((listed) => listed.filter(Boolean)),
  }),
)

const product = fc
  .tuple(
    fc.record({
      ...values,
      name: fc.constantFrom('Mug', 'Cap'),
      visible: maybe(fc.boolean()),
      description: maybe(fc.constantFrom('Plain & simple', '<p>A <b>bold</b> one</p>', null)),
      brand: maybe(fc.constantFrom('Kiln', 'Loom', null)),
      images: maybe(some(PICTURES)),
      categories: maybe(some(['Gifts', 'Tableware', 'Sale'])),
      infoSections: maybe(some([{ title: 'Care', description: 'By hand' }])),
      preorder: maybe(fc.record({ enabled: fc.boolean() })),
    }),
    maybe(variants),
  )
  .map(([fields, options]) => ({ ...fields, ...options }))

/** Handles that are a slug, that are none, and that would make the same slug. */
const HANDLES = ['mug', 'Product_2', 'product-2']

/** Drafts for some of three products. Some lack a price, and fail unless the product exists. */
export const drafts = fc
  .tuple(...HANDLES.map((handle) => maybe(product.map((fields) => ({ handle, ...fields })))))
  .map((all) => JSON.parse(JSON.stringify(all.filter(Boolean))))
