import { Hono } from 'hono'
import {
  optionalBoolean,
  optionalString,
  readStrings,
  requireObject,
  requireString,
} from '../../../kernel/body'
import { applicationError } from '../../../kernel/errors'
import { type Call, collectionAt, endpointsOf } from '../../access'
import { ALL_PRODUCTS_ID } from '../../ids'
import { readAll } from '../../input'
import { membersOf } from '../../membership'
import type { Collection, Product } from '../../model'
import type { CatalogState } from '../../state'
import { eventsOf } from '../events'
import { collectionView } from '../product-view'
import { setProductFields } from './edit'

type Patch = Partial<Pick<Collection, 'name' | 'slug' | 'description' | 'visible'>>

function readPatch({ input }: Call): Patch {
  const { name, slug, description, visible } = requireObject(input.collection, 'collection')
  return readAll<Patch>({
    name: () => optionalString(name, 'collection.name', { min: 1, max: 50 }),
    slug: () => optionalString(slug, 'collection.slug', { min: 1, max: 100 }),
    description: () => optionalString(description, 'collection.description', { max: 600 }),
    visible: () => optionalBoolean(visible, 'collection.visible'),
  })
}

export function collectionWrites(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'v1')
  const { collections, products, context } = state

  function ownCollectionAt(call: Call): Collection {
    const collection = collectionAt(state, call)
    if (collection.id !== ALL_PRODUCTS_ID) return collection
    // Guess: changing All Products gets 428, with a made-up code.
    throw applicationError(
      428,
      'BUILT_IN_COLLECTION',
      'The All Products collection cannot be changed.',
    )
  }

  function create(call: Call): object {
    const patch = readPatch(call)
    const name = requireString(patch.name, 'collection.name')
    const collection: Collection = {
      visible: true,
      ...patch,
      ...state.newEntity(),
      name,
      slug: collections.freeSlug(patch.slug ?? name),
      position: collections.size,
    }
    collections.add(collection)
    eventsOf(state, call.caller).collectionCreated(collection)
    return { collection: collectionView(state, collection, call.locale) }
  }

  function update(call: Call): object {
    const collection = ownCollectionAt(call)
    const patch = readPatch(call)
    if (patch.slug) patch.slug = collections.freeSlug(patch.slug, collection)
    collections.update(collection, () =>
      Object.assign(collection, patch, { updatedAt: context.clock.now() }),
    )
    eventsOf(state, call.caller).collectionChanged(collection, Object.keys(patch))
    return { collection: collectionView(state, collection, call.locale) }
  }

  function setMembership(
    { caller }: Call,
    { id }: Collection,
    candidates: Product[],
    isMember: boolean,
  ): void {
    for (const product of candidates) {
      if (product.collectionIds.includes(id) === isMember) continue
      const others = product.collectionIds.filter((each) => each !== id)
      setProductFields(state, caller, product, {
        collectionIds: isMember ? [...others, id] : others,
      })
    }
  }

  function remove(call: Call): void {
    const collection = ownCollectionAt(call)
    setMembership(call, collection, membersOf(state, collection), false)
    collections.remove(collection)
    eventsOf(state, call.caller).collectionDeleted(collection)
  }

  function changeMembers(call: Call, isMember: boolean): void {
    const collection = ownCollectionAt(call)
    const ids = readStrings(call.input.productIds, 'productIds', { max: 1000 })
    // Guess: ids that name no product are passed over when they are added to a collection.
    setMembership(
      call,
      collection,
      ids.flatMap((id) => products.get(id) ?? []),
      isMember,
    )
    eventsOf(state, call.caller).collectionChanged(collection, ['productIds'])
  }

  return new Hono()
    .post('/', write(create))
    .patch('/:id', write(update))
    .delete('/:id', write(remove))
    .post(
      '/:id/productIds',
      write((call) => changeMembers(call, true)),
    )
    .post(
      '/:id/productIds/delete',
      write((call) => changeMembers(call, false)),
    )
}
