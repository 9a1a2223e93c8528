import type { Caller, PlatformEvent } from '../../../kernel/context'
import { type Call, type Endpoints, endpointsOf, notFound } from '../../access'
import type { Collection } from '../../model'
import type { CatalogState } from '../../state'
import { projection } from '../fields'
import { conflict, refusal } from '../input'
import { categoryView, managingAppId, requireTree, TREE } from './view'

/** Guess: of two category writes within 5 real milliseconds, the later gets 409. */
const WRITE_MS = 5
// Taken at import, so that a test's fake timers do not hold a write up.
const realTimeout = setTimeout

/** The tree has one revision, so of two writes that overlap, the later one is refused. */
export function treeWriter(state: CatalogState): Endpoints['write'] {
  const { write } = endpointsOf(state, 'v3')
  let revision = 0
  return (perform) =>
    write(async (call: Call) => {
      requireTree(call.input)
      const seen = revision
      await new Promise((resolve) => realTimeout(resolve, WRITE_MS))
      if (seen !== revision)
        throw conflict('INVALID_REVISION', 'Another request changed the category tree meanwhile.')
      const answer = state.lag.behind(() => perform(call))
      revision++
      return answer
    })
}

export function categoryWithId({ collections }: CatalogState, id: string): Collection {
  const category = collections.get(id)
  if (!category) throw notFound('category', id)
  return category
}

/** A category other than the built-in one, which Stores looks after. */
export function ownCategory(state: CatalogState, id: string): Collection {
  const category = categoryWithId(state, id)
  if (!managingAppId(category)) return category
  throw refusal(
    'MANAGED_CATEGORY_OPERATION_NOT_ALLOWED',
    'The All Products category cannot be changed in this way.',
  )
}

const parentOf = (category: Collection): string => category.parentId ?? ''

export function countChildren({ collections }: CatalogState, parentId = ''): number {
  return collections.where(parentOf, parentId).size
}

export function childrenOf({ collections }: CatalogState, parentId = ''): Collection[] {
  return [...collections.where(parentOf, parentId)].sort((a, b) => a.position - b.position)
}

/** A category and all those below it, from the top down. */
export function branchOf(state: CatalogState, category: Collection): Collection[] {
  return [category, ...childrenOf(state, category.id).flatMap((child) => branchOf(state, child))]
}

export function arrange({ collections }: CatalogState, siblings: Collection[]): void {
  siblings.forEach((category, position) => {
    if (category.position !== position)
      collections.update(category, () => Object.assign(category, { position }))
  })
}

function emit(state: CatalogState, name: string, event: Omit<PlatformEvent, 'type'>): void {
  state.context.emit({ type: `wix.categories.v1.category_${name}`, ...event })
}

export function announce(
  state: CatalogState,
  caller: Caller,
  kind: 'created' | 'updated' | 'deleted',
  category: Collection,
): void {
  emit(state, kind, {
    kind,
    caller,
    entityId: category.id,
    payload: categoryView(projection(state), category),
  })
}

export function announceAction(
  state: CatalogState,
  caller: Caller,
  name: string,
  { id }: Collection,
  body: object,
): void {
  emit(state, name, {
    kind: 'action',
    caller,
    entityId: id,
    payload: { categoryId: id, ...body, treeReference: TREE },
  })
}

export function editCategory(
  state: CatalogState,
  caller: Caller,
  category: Collection,
  fields: Partial<Collection>,
): void {
  const stamp = { revision: category.revision + 1, updatedAt: state.context.clock.now() }
  state.collections.update(category, () => Object.assign(category, fields, stamp))
  announce(state, caller, 'updated', category)
}
