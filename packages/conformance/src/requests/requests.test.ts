import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import { intendedDifferences, withDifferences } from '../intended-differences'
import { comparisons } from './comparisons'

describe('the same arguments give an equivalent request', () => {
  for (const { method, variant, args, ours, official } of comparisons) {
    it(`${method} ${variant}`, async () => {
      const expected = withDifferences(await official(), args)
      expect(expected).not.toEqual([])
      expect(await ours()).toEqual(expected)
    })
  }
})

it('lists no difference that does not occur', async () => {
  const unused = new Set(intendedDifferences)
  for (const { args, official } of comparisons) {
    const sent = await official()
    for (const difference of unused) {
      const others = intendedDifferences.filter((each) => each !== difference)
      const same = isDeepStrictEqual(
        withDifferences(sent, args, others),
        withDifferences(sent, args),
      )
      if (!same) unused.delete(difference)
    }
  }
  expect([...unused].map(({ name }) => name)).toEqual([])
})
