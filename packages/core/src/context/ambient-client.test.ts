import { setTimeout } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { wireClient } from '../../test/wire'
import { getClient, runWithClient } from './index'

it('keeps concurrent runs apart', async () => {
  const clients = [wireClient(), wireClient(), wireClient()]
  const seen = await Promise.all(
    clients.map((client, index) =>
      runWithClient(client, () => setTimeout(9 - index * 3).then(() => getClient())),
    ),
  )
  expect(seen.map((client) => clients.indexOf(client))).toEqual([0, 1, 2])
})

it('has no client outside a run, and takes nothing else for one', () => {
  expect(getClient).toThrow('Platform context is not available')
  expect(() => runWithClient({}, getClient)).toThrow('createClient')
})
