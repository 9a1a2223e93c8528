import type { Product } from '../../../stores/types/product'
import type { ChoiceReference, MediaInput } from '../../../stores/types/writes'
import type { Note } from '../note'
import type { Picture } from '../state'
import type { Plan } from '../store'
import { findNamed } from '../text'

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

/** The choice that shows a picture, if the product is still to offer it. */
function choiceShowing(
  { stored, wanted }: Plan<{ product: Product }>,
  id: string,
): ChoiceReference | undefined {
  const offered = [...wanted.options, ...wanted.modifiers]
  for (const { name: option = '', choices = [] } of stored?.wire.product.productOptions ?? []) {
    const showing = choices.find(({ media }) => media?.items?.some((item) => item.id === id))
    const choice = findNamed(
      findNamed(offered, option)?.choices,
      showing?.description || showing?.value || '',
    )
    if (choice) return { option, choice: choice.name }
  }
  return undefined
}

/** V1 can only remove and append, so a picture that moves is removed and added again by its id. */
export function planGallery(plan: Plan<{ product: Product }>): {
  remove: string[]
  add: MediaInput[]
} {
  const { images } = plan.wanted
  let kept = 0
  const remove: string[] = []
  for (const { id = '' } of plan.stored?.state.images ?? []) {
    if (images[kept]?.id === id) kept++
    else remove.push(id)
  }
  const add = images
    .slice(kept)
    .map(
      ({ id, url }): MediaInput =>
        id ? { mediaId: id, choice: choiceShowing(plan, id) } : { url },
    )
  return { remove, add }
}
