import { groupBy } from './batches'
import type { CategoryEntry } from './categories'
import type { Round } from './rounds'
import type { Plan, Store } from './store'

// A V3 store's whole tree has one revision, so these writes go one at a time.

function byCategory(
  plans: Plan[],
  pick: (plan: Plan) => CategoryEntry[],
): [CategoryEntry, Plan[]][] {
  const pairs = plans.flatMap((plan) => pick(plan).map((category) => ({ category, plan })))
  const groups = groupBy(pairs, ({ category }) => category)
  return [...groups].map(([category, members]) => [category, members.map(({ plan }) => plan)])
}

function without(all: CategoryEntry[] = [], some: CategoryEntry[] = []): CategoryEntry[] {
  return all.filter((category) => !some.includes(category))
}

export async function createCategories(store: Store, plans: Plan[], round: Round): Promise<void> {
  for (const [category, members] of byCategory(plans, ({ wanted }) => wanted.categories)) {
    if (category.id) continue
    const handles = members.map(({ handle }) => handle)
    category.id = (await round.send(handles, () => store.createCategory(category)))?.id
  }
}

export async function writeMembership(store: Store, plans: Plan[], round: Round): Promise<void> {
  const moves = {
    add: ({ wanted, stored }: Plan) => without(wanted.categories, stored?.state.categories),
    remove: ({ wanted, stored }: Plan) => without(stored?.state.categories, wanted.categories),
  }
  for (const action of ['add', 'remove'] as const) {
    for (const [{ id }, members] of byCategory(plans, moves[action])) {
      if (id) await store.writeMembers(action, id, members, round)
    }
  }
}
