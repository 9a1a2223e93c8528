import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { drafts } from './drafts'
import { createWorld, faults, onFakeClock, seeded, stop } from './world'

const RUNS = seeded(6)
const TIMEOUT_MS = 30_000 + 5000 * RUNS.numRuns

const troubles = fc.array(fc.record({ faults, stop }), { minLength: 1, maxLength: 2 })

const sync = (given, keepStock) => (manager, options) =>
  manager.sync(given, { ...options, keepStock, allowDataLoss: true })

onFakeClock()

async function disturb(world, work, all) {
  for (const each of all) await world.run(work, each)
}

describe.each(['v1', 'v3'])('on %s', (version) => {
  it('a second sync ends where an undisturbed one does, and a third writes nothing', {
    timeout: TIMEOUT_MS,
  }, async () => {
    const steps = fc.array(fc.record({ given: drafts, keepStock: fc.boolean(), troubles }), {
      minLength: 2,
      maxLength: 3,
    })
    const property = fc.asyncProperty(steps, async (all) => {
      const [calm, world] = [await createWorld(version), await createWorld(version)]
      for (const { given, keepStock, troubles } of all) {
        const work = sync(given, keepStock)
        const known = new Set(world.sandbox.catalog.products().map(({ id }) => id))
        const { failed } = (await calm.finish(work)).result
        expect(failed.filter(({ code }) => code !== 'INVALID_INPUT')).toEqual([])
        const expected = await calm.catalogNow()

        await disturb(world, work, troubles)
        // Shoppers see a new product whole or not at all.
        const offers = await calm.offers()
        for (const offer of await world.offers(known)) expect(offers).toContainEqual(offer)

        expect((await world.finish(work)).result.failed).toEqual(failed)
        expect(await world.catalogNow()).toEqual(expected)
        expect(world.sandbox.catalog.products()).toHaveLength(expected.length)
        expect(await world.offers()).toEqual(expect.arrayContaining(offers))
        expect((await world.finish(work)).writes).toBe(0)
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
        for (const each of [calm, world]) await each.finish(sync(given))
        const [before, offers] = [await world.catalogNow(), await world.offers()]

        await calm.finish(start)
        await disturb(world, start, atStart)
        const { result: sale } = await world.finish(start)
        expect(await world.catalogNow()).toEqual(before)
        expect(new Set(await world.offers())).toEqual(new Set(await calm.offers()))
        expect((await world.finish(start)).writes).toBe(0)

        const end = (manager, options) => manager.endSale(JSON.parse(JSON.stringify(sale)), options)
        await disturb(world, end, atEnd)
        await world.finish(end)
        expect(await world.offers()).toEqual(offers)
        expect(await world.catalogNow()).toEqual(before)
        expect((await world.finish(end)).writes).toBe(0)
      },
    )
    await fc.assert(property, RUNS)
  })
})
