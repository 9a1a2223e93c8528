import type { Product } from '../../../stores/types/product'
import type { ChoiceReference, MediaInput } from '../../../stores/types/writes'
import type { Note } from '../note'
import type { Picture } from '../state'

/** Pairs each picture with the source that the note has for it. */
export function picturesOf({ media }: Product, { pictures: noted = [] }: Note): Picture[] {
  const items = media?.items?.filter(({ image }) => image?.url) ?? []
  const sources = new Map(noted.map(([source, id]) => [id, source]))
  // Imports are added in order, and all in one request. If the counts differ, it did not arrive
  // or someone has edited the gallery, and no picture can be told from another.
  const imported = items.filter(({ id }) => !sources.has(id))
  const awaited = noted.filter(([, id]) => !id)
  if (imported.length === awaited.length) {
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

/** Pictures of unknown source are noted too, so that they are not taken for imports. */
export function toPictureNote(pictures: Picture[]): Note['pictures'] {
  if (!pictures.some(({ source }) => source)) return undefined
  return pictures.map(({ source = '', id }) => (id ? [source, id] : [source]))
}

function choiceShowing(product: Product | undefined, id: string): ChoiceReference | undefined {
  for (const { name: option = '', choices = [] } of product?.productOptions ?? []) {
    const showing = choices.find(({ media }) => media?.items?.some((item) => item.id === id))
    if (showing) return { option, choice: showing.description ?? showing.value ?? '' }
  }
  return undefined
}

/** V1 can only remove and append, so a picture that moves is removed and added again by its id. */
export function planGallery(
  stored: Picture[],
  wanted: Picture[],
  choicesOf?: Product,
): { remove: string[]; add: MediaInput[] } {
  let kept = 0
  const remove: string[] = []
  for (const { id = '' } of stored) {
    if (wanted[kept]?.id === id) kept++
    else remove.push(id)
  }
  const add = wanted
    .slice(kept)
    .map(
      ({ id, url }): MediaInput =>
        id ? { mediaId: id, choice: choiceShowing(choicesOf, id) } : { url },
    )
  return { remove, add }
}
