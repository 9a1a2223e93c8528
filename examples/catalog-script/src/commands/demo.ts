import { note } from '../output'
import type { Store } from '../store'
import { create } from './create'
import { list } from './list'
import { reprice } from './reprice'

/** A sandbox ends with its command, so this is the way to see one step build on another. */
export async function demo(store: Store): Promise<void> {
  note('> create Summer --product "Beach Towel=29" --product "Sun Hat=18.50" --option Size=S,M,L')
  await create(store, {
    name: 'Summer',
    products: [
      { name: 'Beach Towel', price: 29 },
      { name: 'Sun Hat', price: 18.5 },
    ],
    options: [{ name: 'Size', choices: ['S', 'M', 'L'] }],
  })
  note('> list')
  await list(store)
  note('> reprice summer --percent -10')
  await reprice(store, { slug: 'summer', change: { percent: -10 } })
  note('> list summer')
  await list(store, 'summer')
}
