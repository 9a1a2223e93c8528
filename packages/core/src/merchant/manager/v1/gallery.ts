import type { Product } from '../../../stores/types/product'
import type { MediaInput } from '../../../stores/types/writes'
import type { Link, Note } from '../note'
import type { Picture } from '../state'
import type { Write } from '../store'

/** Pairs each picture with the source that the note has for it. */
export function picturesOf({ media }: Product, { pictures: noted = [] }: Note): Picture[] {
  const items = media?.items?.filter(({ image }) => image?.url) ?? []
  const sources = new Map(noted.map(([source, id]) => [id, source]))
  // Imports are added in order and in one request, so two runs at once add them twice over. With any
  // other count, some failed or someone has edited the gallery, and no picture can be told from another.
  const imported = items.filter(({ id }) => !sources.has(id))
  const awaited = noted.filter(([, id]) => !id)
  if (imported.length % awaited.length === 0) {
    for (const [index, { id }] of imported.entries()) sources.set(id, awaited[index]?.[0] ?? '')
  }
  return items.map(({ id, image }) => ({
    id,
    // V1 gives only resized addresses.
    url: image?.url?.replace(/\/v1\/(fit|fill)\/.*/, '') ?? '',
    altText: image?.altText || undefined,
    source: sources.get(id) || undefined,
  }))
}

export function linksOf({ productOptions = [] }: Product): Link[] {
  return productOptions.flatMap(({ name = '', choices = [] }) =>
    choices.flatMap(({ value = '', description, media }): Link[] => {
      const ids = media?.items?.flatMap(({ id }) => id ?? []) ?? []
      return ids.length ? [[name, description || value, ids]] : []
    }),
  )
}

/** V1 can only remove and append, so a picture that moves is removed and added again by its id. */
export function planGallery({ stored, wanted: { images } }: Pick<Write, 'stored' | 'wanted'>): {
  remove: string[]
  add: MediaInput[]
} {
  let kept = 0
  const remove: string[] = []
  for (const { id = '' } of stored?.state.images ?? []) {
    if (images[kept]?.id === id) kept++
    else remove.push(id)
  }
  return { remove, add: images.slice(kept).map(({ id, url }) => (id ? { mediaId: id } : { url })) }
}
