import type { MediaItemV3, ProductV3 } from '../../../stores/types/product-v3'
import type { Note } from '../note'
import type { Picture } from '../state'

// Wix imports a picture and forgets its address, but keeps the name that it was given.
// So that name carries the address's fingerprint, as in `mug-4f2a9c0e1b7d3a58.jpg`.
// Where a store drops the name too, the product's note has the fingerprint.

const FINGERPRINT = /-([0-9a-f]{16})(\.\w+)?$/

function displayNameOf({ url, source }: Picture): string | undefined {
  const [, name = '', extension = ''] =
    /([^/]*?)(\.\w{1,5})?$/.exec(url.replace(/[?#].*/, '')) ?? []
  return source && `${name.slice(0, 50) || 'image'}-${source}${extension}`
}

export function isVideo({ mediaType, video }: MediaItemV3): boolean {
  return mediaType === 'VIDEO' || !!video
}

export function picturesOf({ media }: ProductV3, note: Note): Picture[] {
  const noted = new Map(note.pictures?.map(([source, id]) => [id, source || undefined]))
  const items = media?.itemsInfo?.items?.filter((item) => !isVideo(item)) ?? []
  return items.map(({ id, url, image, altText, displayName }) => ({
    id: id || image?.id,
    url: image?.url || url || id || '',
    altText: altText || image?.altText || undefined,
    source:
      (FINGERPRINT.exec(displayName ?? '') ?? FINGERPRINT.exec(image?.filename ?? ''))?.[1] ??
      noted.get(id || image?.id),
  }))
}

/** The gallery to write. Videos keep their places in it. */
export function toMediaItems(pictures: Picture[], product?: ProductV3): MediaItemV3[] {
  const items = pictures.map((picture): MediaItemV3 => {
    const { id, url, altText } = picture
    return id ? { id, altText } : { url, altText, displayName: displayNameOf(picture) }
  })
  for (const [index, item] of product?.media?.itemsInfo?.items?.entries() ?? []) {
    if (isVideo(item))
      items.splice(index, 0, item.id ? { id: item.id, altText: item.altText } : item)
  }
  return items
}
