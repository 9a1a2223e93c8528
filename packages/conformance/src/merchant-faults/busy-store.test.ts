import fc from 'fast-check'
import { expect, it } from 'vitest'
import { scenarios } from './busy-scenarios'
import { createBusyStore, EDITS, VARIANTS, variantKey } from './busy-store'
import { onFakeClock, seeded } from './world'

const RUNS = seeded(40)
const FIRST_SALE = 25

onFakeClock()

const keyOfSku = (sku) => Object.keys(VARIANTS).find((key) => VARIANTS[key] === sku)

/** The facts that a list of changes shows, each with its new value. */
function shownBy(changes = []) {
  const read = {
    price: Number,
    cost: Number,
    images: ({ length }) => length,
    categories: ({ length }) => length,
    description: (html) => html.replace(/<.*?>/g, ''),
    options: (options) => options.map(({ name, choices }) => `${name} ${choices.length}`).join(),
  }
  return Object.fromEntries(
    changes
      .filter(({ field }) => !['choices', 'mainCategory'].includes(field))
      .map(({ handle, sku, variant, field = 'stock', to }) => [
        `${sku ? keyOfSku(sku) : variantKey(handle, variant)}.${field}`,
        read[field] && to !== undefined ? read[field](to) : to,
      ]),
  )
}

/** The job as one call, and as the argument of `plan`. */
function callsFor(job, sale) {
  const { drafts, keepStock, counts, percent } = job
  return {
    sync: [
      (manager, options) => manager.sync(drafts, { ...options, keepStock }),
      drafts,
      { keepStock },
    ],
    setStock: [(manager, options) => manager.setStock(counts, options), { setStock: counts }],
    startSale: [
      (manager, options) => manager.startSale({ percent, ...options }),
      { startSale: { percent } },
    ],
    endSale: [(manager, options) => manager.endSale(sale, options), { endSale: sale }],
  }[job.kind]
}

/**
 * Catalog V1 has no revisions, so nothing can keep what lands between a read and the write that
 * replaces it. This leaves out the events that could.
 */
function possibleOnV1({ job, troubles, orders, edits }, shown) {
  const writesCounts = Object.keys(shown).some((fact) => fact.endsWith('.stock'))
  const remakesTee = 'tee.options' in shown
  const writesTag = job.kind.endsWith('Sale') || remakesTee || 'tee.images' in shown
  const isReplaced = ({ fact }) =>
    fact === 'tee.seo' ? writesTag : remakesTee && fact.startsWith('tee/')
  return {
    orders: troubles.length > 1 && (writesCounts || remakesTee) ? [] : orders,
    edits: edits.filter(
      (edit) => !isReplaced(edit) && !(edit.fact === 'tee/M.price' && 'tee/S.price' in shown),
    ),
  }
}

async function play(version, scenario) {
  const { readLag, job, isReviewed, troubles } = scenario
  const store = await createBusyStore(version)
  const hasSale = scenario.hasSale || job.kind === 'endSale'
  const sale =
    hasSale && (await store.finish((manager) => manager.startSale({ percent: FIRST_SALE }))).result
  const [call, ...planArguments] = callsFor(job, sale)
  const { result: plan } = await store.finish((manager) => manager.plan(...planArguments))
  const isSaleJob = job.kind.endsWith('Sale')
  const shown = isSaleJob
    ? {}
    : shownBy(plan.changes ?? plan.products.flatMap(({ changes }) => changes))
  const work = isReviewed ? (manager, options) => manager.apply(plan, options) : call
  const before = await store.facts()
  store.sandbox.configure({ readLag })

  const events = version === 'v1' ? possibleOnV1(scenario, shown) : scenario
  // A price that is edited during a sale leaves it, which has a test of its own.
  const edits = events.edits.filter(
    ({ fact }) => !(fact.endsWith('.price') && (hasSale || isSaleJob)),
  )
  const edited = {}
  const sold = new Set()
  /** For each variant: its count as it should be, and the counts that the manager has set it to. */
  const stock = Object.fromEntries(
    Object.keys(VARIANTS).map((key) => [key, { count: 50, written: [] }]),
  )
  let requests = 0
  let turn = Promise.resolve()

  async function handle(send) {
    const now = requests++
    for (const { key, units } of events.orders.filter(({ at }) => at === now)) {
      if (!store.order(key, units)) continue
      stock[key].count -= units
      sold.add(key)
    }
    for (const { fact } of edits.filter(({ at }) => at === now)) {
      await store.edit(fact)
      edited[fact] = EDITS[fact]
    }
    const response = await send()
    noteCounts()
    return response
  }
  function noteCounts() {
    const counts = store.counts()
    for (const [key, own] of Object.entries(stock)) {
      const { quantity, product } = counts[key]
      // A V1 rename empties the variants of a product that it has hidden.
      if (
        quantity === own.count ||
        (version === 'v1' && !product.visible && quantity === 0 && 'tee.options' in shown)
      )
        continue
      own.count = quantity
      own.written.push(quantity)
    }
  }
  const around = (send) => (turn = turn.then(() => handle(send)))

  const runs = await Promise.all(
    troubles.map(async (trouble) => ({
      ...(await store.run(work, { ...trouble, around })),
      seen: await store.facts(),
    })),
  )
  return { store, sale, shown, before, edited, sold, stock, runs, call, hasSale }
}

function withoutDoubles(facts) {
  for (const fact of ['mug.images', 'tee.images', 'cap.images'])
    facts[fact] &&= Math.min(facts[fact], 2)
}

/** Success means that a shopper sees it: at once, and not only when reads have caught up. */
function expectSeen({ job }, { runs, edited, sold, hasSale }) {
  for (const { result, seen } of runs.filter(({ result }) => result)) {
    if (job.kind.endsWith('Sale')) {
      const percent = job.kind === 'endSale' ? 0 : Math.max(job.percent, hasSale ? FIRST_SALE : 0)
      const failed = result.failed.map(({ handle }) => handle)
      for (const key of Object.keys(VARIANTS).filter(
        (key) => !failed.includes(key.split('/')[0]),
      )) {
        expect(seen[`${key}.pays`], key).toBeCloseTo(seen[`${key}.price`] * (1 - percent / 100))
      }
      continue
    }
    for (const [fact, value] of Object.entries(shownBy(result.changes))) {
      const [key, field] = fact.split('.')
      if (field === 'stock' && !sold.has(key)) expect(seen[`${key}.inStock`], fact).toBe(!!value)
      else if (field !== 'stock' && !(fact in edited)) expect(seen[fact], fact).toEqual(value)
    }
  }
}

/** A fact is what the merchant last made it, or what the plan showed. */
function expectNothingUnshown({ job, isReviewed }, { shown, before, edited }, after, isWhole) {
  // A call that plans for itself also answers an edit of a field that its draft gives.
  const drafted = (fact) => {
    const value =
      !isReviewed &&
      fact in edited &&
      job.drafts?.find(({ handle }) => fact.startsWith(handle))?.[fact.split('.')[1]]
    return value ? [fact.endsWith('.price') ? Number(value) : value] : []
  }
  for (const fact of Object.keys(before).filter((fact) => !/\.(pays|inStock)$/.test(fact))) {
    const allowed = [
      fact in edited ? edited[fact] : before[fact],
      ...(fact in shown ? [shown[fact]] : []),
      ...drafted(fact),
    ]
    // Each category takes a request, so a run that ends early may have made only the first move.
    if (!isWhole && fact === 'tee.categories' && shown[fact] === 2) allowed.push(1)
    if (!isWhole && fact === 'mug.categories' && shown[fact] === 1) allowed.push(2)
    expect(allowed, fact).toContainEqual(after[fact])
  }
}

/** A plan sets a count once, to no more than it was asked to, or leaves it alone. */
function expectNoUnitBack({ job, isReviewed, troubles }, { shown, stock }) {
  // A call that plans for itself may do so after the other has ended, and then rightly writes again.
  const plans = isReviewed ? 1 : troubles.length
  for (const [key, { written }] of Object.entries(stock)) {
    const drafted =
      job.keepStock === false && !isReviewed
        ? job.drafts.find(({ handle }) => key.startsWith(handle))?.stock
        : undefined
    const asked = shown[`${key}.stock`] ?? drafted
    expect(written.length, key).toBeLessThanOrEqual(asked === undefined ? 0 : plans)
    for (const count of written) expect(count, key).toBeLessThanOrEqual(asked)
  }
}

it.each(['v1', 'v3'])(
  'on a busy %s store, the manager changes only what it showed',
  { timeout: 30_000 + 5000 * RUNS.numRuns },
  async (version) => {
    const property = fc.asyncProperty(scenarios, async (scenario) => {
      const played = await play(version, scenario)
      const { store, sale, runs, hasSale } = played
      const { job } = scenario
      // Two V1 runs may both add the pictures. The later one repairs that or reports it.
      const mayDouble = version === 'v1' && runs.length > 1
      if (mayDouble) for (const { seen } of runs) withoutDoubles(seen)
      expectSeen(scenario, played)
      expectNoUnitBack(scenario, played)

      store.sandbox.configure({ readLag: 0 })
      // Drafts of bare handles complete what a run that failed has left half written, and ask for nothing.
      const isWhole = runs.every(({ result }) => result && !result.failed.length)
      if (!isWhole)
        await store.finish((manager) => manager.sync([{ handle: 'mug' }, { handle: 'tee' }]))
      store.catchUp()
      const after = await store.facts()
      if (mayDouble && !isWhole) withoutDoubles(after)
      expectNothingUnshown(scenario, played, after, isWhole)
      if (runs.every(({ result }) => result)) {
        const names = await store.categoryNames()
        expect([after['cap.copies'] ?? 1, new Set(names).size]).toEqual([1, names.length])
      }
      if (!hasSale && job.kind !== 'startSale') return

      const keys = Object.keys(VARIANTS)
      const offOf = (facts) =>
        keys.map((key) => Math.round(100 - (100 * facts[`${key}.pays`]) / facts[`${key}.price`]))
      if (!job.kind.endsWith('Sale')) expect(offOf(after)).toEqual(keys.map(() => FIRST_SALE))
      const second = job.kind === 'startSale' && (await store.finish(played.call)).result
      for (const each of [sale, second].filter(Boolean))
        await store.finish((manager) => manager.endSale(each))
      expect(offOf(await store.facts())).toEqual(keys.map(() => 0))
    })
    await fc.assert(property, RUNS)
  },
)
