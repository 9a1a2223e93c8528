import { allProductsId, stableId } from '../ids'
import type { Collection } from '../model'
import { pictureId } from '../pictures/palette'
import { translationsOf } from './french'
import type { CollectionSlug } from './types'

const COLLECTIONS: Record<CollectionSlug, [name: string, description: string, picture: string]> = {
  kitchen: [
    'Kitchen',
    'For cooking, pouring and sitting down to eat.',
    pictureId('porcelain-teapot', 'Navy'),
  ],
  living: ['Living', 'Warm light and soft things.', pictureId('ceramic-table-lamp', 'Terracotta')],
  wear: ['Wear', 'Natural fibres for every day.', pictureId('linen-shirt', 'Sage')],
  desk: ['Desk', 'Tools for thinking on paper.', pictureId('leather-notebook', 'Tan')],
  garden: ['Garden', 'For windowsills and borders.', pictureId('watering-can', 'Sage')],
  sale: ['Sale', 'Last of the season.', pictureId('merino-throw', 'Ochre')],
}

export function collectionId(slug: string): string {
  return stableId('collection', slug)
}

export function builtInCollection(version: 'v1' | 'v3', now: number): Collection {
  const name = 'All Products'
  return {
    id: allProductsId(version),
    numericId: 1,
    position: 0,
    revision: 1,
    name,
    translations: translationsOf(name),
    slug: 'all-products',
    visible: true,
    createdAt: now,
    updatedAt: now,
  }
}

export function seedCollections(version: 'v1' | 'v3', now: number): Collection[] {
  const builtIn = builtInCollection(version, now)
  const own = Object.entries(COLLECTIONS).map(([slug, [name, description, picture]], i) => ({
    ...builtIn,
    id: collectionId(slug),
    numericId: i + 2,
    position: i + 1,
    name,
    translations: translationsOf(name),
    slug,
    description,
    picture: { id: picture, altText: name },
  }))
  return [builtIn, ...own]
}
