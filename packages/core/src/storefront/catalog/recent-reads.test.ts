import { expect, it } from 'vitest'
import { createRecentReads } from './recent-reads'

it.each([
  ['many small results', 101, 'x'],
  ['a few large ones', 5, 'x'.repeat(1_100_000)],
])('drops the least recently used of %s', async (_, count, value) => {
  const recent = createRecentReads()
  for (let key = 0; key < count; key++) {
    await recent.get(`${key}`, async () => value)
    await recent.get('0', async () => 'read again')
  }
  expect(['0', '1', '2'].map(recent.has)).toEqual([true, false, true])
  expect(await recent.get('0', async () => 'read again')).toBe(value)
})

it('does not keep a read that was under way when it was cleared', async () => {
  const recent = createRecentReads()
  const before = recent.get('key', async () => 'old')
  recent.clear()
  await before
  expect(await recent.get('key', async () => 'new')).toBe('new')
})
