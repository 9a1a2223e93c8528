import fc from 'fast-check'
import { EDITS, SIZES, VARIANTS } from './busy-store'
import { faults, stop } from './world'

const maybe = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 })
const rarely = (...values) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values))
const PICTURES = ['https://cdn.example/a.jpg', 'https://cdn.example/b.jpg']

const fields = {
  cost: rarely('3.00'),
  stock: maybe(20, 50, 80),
  description: rarely('<p>A <strong>bold</strong> one</p>'),
  images: rarely(PICTURES),
  categories: rarely(['Gifts'], ['Kitchen', 'Gifts']),
}
const options = rarely([{ ...SIZES, name: 'Fit' }], [{ ...SIZES, choices: ['S', 'M', 'L'] }])
const draft = (handle, own) =>
  fc.option(fc.record({ handle: fc.constant(handle), ...fields, ...own }), {
    nil: undefined,
    freq: 3,
  })

const drafts = fc
  .tuple(
    draft('mug', { name: rarely('Cup'), price: maybe('10.00', '14.00') }),
    draft('tee', {
      name: rarely('Shirt'),
      price: maybe('20.00', '24.00'),
      visible: rarely(false),
      options,
    }),
    draft('cap', { name: fc.constant('Cap'), price: fc.constant('8.00'), options: maybe([SIZES]) }),
  )
  .map((all) => JSON.parse(JSON.stringify(all.filter(Boolean))))

const counts = fc.uniqueArray(
  fc.record({
    sku: fc.constantFrom(...Object.values(VARIANTS)),
    quantity: fc.constantFrom(0, 20, 80),
  }),
  {
    minLength: 1,
    selector: ({ sku }) => sku,
  },
)

const job = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ kind: fc.constant('sync'), drafts, keepStock: fc.boolean() }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('setStock'), counts }) },
  fc.record({ kind: fc.constant('startSale'), percent: fc.constantFrom(10, 50) }),
  fc.record({ kind: fc.constant('endSale') }),
)

/** `at` counts the requests that have reached the store. */
const at = fc.nat(24)

export const scenarios = fc.record({
  readLag: fc.constantFrom(0, 1000, 7000),
  hasSale: fc.boolean(),
  job,
  /** Applies a plan that was made beforehand, where otherwise the call plans for itself. */
  isReviewed: fc.boolean(),
  /** One for each of the runs, which start together. */
  troubles: fc.array(
    fc.record({ faults, stop: fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, stop) }),
    { minLength: 1, maxLength: 2 },
  ),
  orders: fc.array(
    fc.record({
      at,
      key: fc.constantFrom(...Object.keys(VARIANTS)),
      units: fc.integer({ min: 1, max: 3 }),
    }),
    { maxLength: 4 },
  ),
  edits: fc.uniqueArray(fc.record({ at, fact: fc.constantFrom(...Object.keys(EDITS)) }), {
    maxLength: 2,
    selector: ({ fact }) => fact,
  }),
})
