import { isHandcartError } from '@handcart/core'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { drafts } from './drafts'
import { createWorld, FAULTS } from './world'

const RUNS = {
  seed: Number(process.env.FAULT_SEED ?? 1),
  numRuns: Number(process.env.FAULT_RUNS ?? 8),
  endOnFailure: true,
}
const TIMEOUT_MS = 30_000 + 5000 * RUNS.numRuns

const trouble = fc.record({
  faults: fc.array(
    fc.oneof({ weight: 4, arbitrary: fc.constant('none') }, fc.constantFrom(...FAULTS)),
    { maxLength: 40, size: 'max' },
  ),
  stop: fc.option(fc.record({ at: fc.nat(9), arrives: fc.boolean() }), { nil: undefined }),
})
const troubles = fc.array(trouble, { minLength: 1, maxLength: 2 })

const sync = (given) => (manager, options) => manager.sync(given, options)

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
})
afterEach(() => {
  vi.useRealTimers()
})

async function disturb(world, work, all) {
  for (const each of all) {
    const { error } = await world.run(work, each)
    if (error && error !== 'stopped' && !isHandcartError(error)) throw error
  }
}

async function finish(world, work) {
  const { error, ...outcome } = await world.run(work)
  if (error) throw error
  return outcome
}

describe.each(['v1', 'v3'])('on %s', (version) => {
  it('a second sync ends where an undisturbed one does, and a third writes nothing', {
    timeout: TIMEOUT_MS,
  }, async () => {
    const steps = fc.array(fc.record({ given: drafts, troubles }), { minLength: 2, maxLength: 3 })
    const property = fc.asyncProperty(steps, async (all) => {
      const [calm, world] = [await createWorld(version), await createWorld(version)]
      for (const { given, troubles } of all) {
        const known = new Set(world.sandbox.catalog.products().map(({ id }) => id))
        const { failed } = (await finish(calm, sync(given))).result
        expect(failed.filter(({ code }) => code !== 'INVALID_INPUT')).toEqual([])
        const expected = await calm.catalogNow()

        await disturb(world, sync(given), troubles)
        // Shoppers see a new product whole or not at all.
        const offers = await calm.offers()
        for (const offer of await world.offers(known)) expect(offers).toContainEqual(offer)

        expect((await finish(world, sync(given))).result.failed).toEqual(failed)
        expect(await world.catalogNow()).toEqual(expected)
        expect(world.sandbox.catalog.products()).toHaveLength(expected.length)
        expect(await world.offers()).toEqual(expect.arrayContaining(offers))
        expect((await finish(world, sync(given))).writes).toBe(0)
      }
    })
    await fc.assert(property, RUNS)
  })

  it('a sale that is interrupted and started again is exact, and ends exactly', {
    timeout: TIMEOUT_MS,
  }, async () => {
    const percent = fc.constantFrom(10, 33.33, 85)
    const property = fc.asyncProperty(
      drafts,
      percent,
      troubles,
      troubles,
      async (given, percent, atStart, atEnd) => {
        const [calm, world] = [await createWorld(version), await createWorld(version)]
        const start = (manager, options) => manager.startSale({ percent, ...options })
        for (const each of [calm, world]) await finish(each, sync(given))
        const before = await world.catalogNow()

        await finish(calm, start)
        await disturb(world, start, atStart)
        const { result: sale } = await finish(world, start)
        expect(await world.catalogNow()).toEqual(await calm.catalogNow())
        expect((await finish(world, start)).writes).toBe(0)

        const end = (manager, options) => manager.endSale(JSON.parse(JSON.stringify(sale)), options)
        await disturb(world, end, atEnd)
        await finish(world, end)
        expect(await world.catalogNow()).toEqual(before)
        expect((await finish(world, end)).writes).toBe(0)
      },
    )
    await fc.assert(property, RUNS)
  })
})
