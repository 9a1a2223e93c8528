import { Hono } from 'hono'
import {
  type Input,
  optionalBoolean,
  optionalObject,
  optionalString,
  required,
  requireEnum,
  requireInteger,
  requireObject,
  requireString,
} from '../../../kernel/body'
import type { Call } from '../../access'
import { stableId } from '../../ids'
import { readAll } from '../../input'
import { membersOf } from '../../membership'
import type { Collection, Picture } from '../../model'
import type { CatalogState } from '../../state'
import {
  checkRevision,
  conflict,
  optionalName,
  optionalSlug,
  optionalWebUrl,
  readTarget,
  refusal,
} from '../input'
import { categoryMembers, setMembership } from './members'
import {
  announce,
  announceAction,
  arrange,
  branchOf,
  categoryWithId,
  childrenOf,
  countChildren,
  editCategory,
  ownCategory,
  treeWriter,
} from './tree'
import { viewFor } from './view'

// Guess: categories may share a name.
type Patch = Partial<Pick<Collection, 'name' | 'slug' | 'description' | 'picture' | 'seoData'>>

function readPicture(state: CatalogState, value: unknown, path: string): Picture | undefined {
  const image = optionalObject(value, path)
  if (!image) return undefined
  const altText = optionalString(image.altText, `${path}.altText`)
  const id = optionalString(image.id, `${path}.id`)
  if (id) {
    if (!state.addedMedia.has(id)) state.addedMedia.set(id, {})
    return { id, altText }
  }
  const url = required(optionalWebUrl(image.url, `${path}.url`), `${path}.id`)
  return { id: stableId('media', url), url, altText }
}

/** Two categories may have one name, but not one slug. */
function readPatch(state: CatalogState, given: Input, owner?: Collection): Patch {
  const patch = readAll<Patch>({
    name: () => optionalName(given.name, 'category.name', 80),
    slug: () => optionalSlug(given.slug, 'category.slug'),
    description: () =>
      optionalString(given.description, 'category.description', { min: 1, max: 600 }),
    picture: () => readPicture(state, given.image, 'category.image'),
    seoData: () => optionalObject(given.seoData, 'category.seoData'),
  })
  if (patch.slug && (state.collections.getBySlug(patch.slug) ?? owner) !== owner) {
    throw conflict('DUPLICATE_SLUG', `Another category has the slug "${patch.slug}".`)
  }
  return patch
}

function readParent(state: CatalogState, value: unknown, path: string): Collection | undefined {
  const id = optionalString(value, path)
  if (!id) return undefined
  if (state.collections.get(id)) return ownCategory(state, id)
  throw refusal('PARENT_CATEGORY_NOT_IN_TREE', `No category has the id "${id}".`)
}

function checkShown(parent: Collection | undefined, visible: boolean): void {
  if (visible && parent && !parent.visible)
    throw refusal('PARENT_CATEGORY_HIDDEN', 'A category below a hidden one cannot be visible.')
}

function readPlace({ position, moveAfterCategoryId }: Input, siblings: Collection[]): number {
  const place = requireEnum(position, 'position', ['FIRST', 'LAST', 'AFTER'])
  if (place !== 'AFTER') return place === 'FIRST' ? 0 : siblings.length
  const afterId = requireString(moveAfterCategoryId, 'moveAfterCategoryId')
  const index = siblings.findIndex(({ id }) => id === afterId)
  if (index < 0)
    throw refusal('AFTER_CATEGORY_NOT_IN_PARENT', `"${afterId}" is not a category of that parent.`)
  return index + 1
}

export function v3CategoryWrites(state: CatalogState): Hono {
  const write = treeWriter(state)
  const { collections } = state

  function create({ input, caller }: Call): Collection {
    const given = requireObject(input.category, 'category')
    const patch = readPatch(state, given)
    const name = required(patch.name, 'category.name')
    const parentId = optionalObject(given.parentCategory, 'category.parentCategory')?.id
    const parent = readParent(state, parentId, 'category.parentCategory.id')
    const visible = optionalBoolean(given.visible, 'category.visible') ?? parent?.visible ?? true
    checkShown(parent, visible)
    const category: Collection = {
      ...state.newEntity(),
      ...patch,
      name,
      slug: patch.slug ?? collections.freeSlug(name),
      visible,
      parentId: parent?.id,
      position: countChildren(state, parent?.id),
    }
    collections.add(category)
    announce(state, caller, 'created', category)
    return category
  }

  /** The parent and the visibility change through calls of their own. */
  function update({ input, caller, param }: Call): Collection {
    const given = requireObject(input.category, 'category')
    const category = categoryWithId(state, param('id'))
    checkRevision(category, readTarget(given, 'category', category.id).revision)
    editCategory(state, caller, category, readPatch(state, given, category))
    return category
  }

  function hide({ caller }: Call, category: Collection): void {
    for (const each of branchOf(state, category)) {
      if (each.visible) editCategory(state, caller, each, { visible: false })
    }
  }

  function setVisibility(call: Call): Collection {
    const { input, caller } = call
    const category = categoryWithId(state, requireString(input.categoryId, 'categoryId'))
    const visible = required(optionalBoolean(input.visible, 'visible'), 'visible')
    checkRevision(category, requireInteger(input.revision, 'revision'))
    checkShown(collections.get(category.parentId ?? ''), visible)
    if (visible) editCategory(state, caller, category, { visible })
    else hide(call, category)
    return category
  }

  function move(call: Call): object {
    const { input, caller } = call
    const category = ownCategory(state, call.param('id'))
    const parent = readParent(state, input.parentCategoryId, 'parentCategoryId')
    if (parent && branchOf(state, category).includes(parent))
      throw refusal('TREE_CYCLE_DETECTED', 'A category cannot move below itself.')
    const siblings = childrenOf(state, parent?.id).filter((each) => each !== category)
    const position = readPlace(input, siblings)
    siblings.splice(position, 0, category)
    const formerParentId = category.parentId
    editCategory(state, caller, category, { parentId: parent?.id })
    arrange(state, childrenOf(state, formerParentId))
    arrange(state, siblings)
    if (parent && !parent.visible) hide(call, category)
    // Products are found by the categories above their own, too.
    state.products.forgetQueries()
    announceAction(state, caller, 'category_moved', category, {
      parentCategory: { id: parent?.id, index: position },
    })
    return { parentCategoryId: parent?.id, categoriesAfterMove: siblings.map(({ id }) => id) }
  }

  function remove({ caller, param }: Call): void {
    const category = ownCategory(state, param('id'))
    for (const each of branchOf(state, category).reverse()) {
      for (const product of membersOf(state, each))
        setMembership(state, caller, each, product, false)
      collections.remove(each)
      announce(state, caller, 'deleted', each)
    }
    arrange(state, childrenOf(state, category.parentId))
  }

  const one = (save: (call: Call) => Collection): ReturnType<typeof write> =>
    write((call) => ({ category: viewFor(state, call)(save(call)) }))

  return new Hono()
    .post('/categories', one(create))
    .patch('/categories/visibility', one(setVisibility))
    .patch('/categories/:id', one(update))
    .post('/categories/:id/move', write(move))
    .delete('/categories/:id', write(remove))
    .route('/bulk/categories', categoryMembers(state, write))
}
