import type { HandcartError } from '../../../errors/error'
import { toImageDrafts } from '../describe'
import type { ImageDraft } from '../draft-types'
import { conflict, ownError } from '../failures'
import { mergePictures } from '../pictures'
import type { ProductChange } from '../plan-types'
import { isSame, type Picture } from '../state'
import { type History, LAG_MS } from './converge'

/** A picture that is still only a URL may yet fail to import, or Wix may keep it that way. */
const IMPORT_MS = 3000

export interface PatchedGallery {
  images: Picture[]
  /** The pictures are there, and some may still be dropped. */
  isImporting?: boolean
  /** The pictures are there, but the store does not say where they came from. */
  isAdopted?: boolean
  /** Why some never came. The rest of the product can be finished. */
  failure?: HandcartError
}

function inFull(images: unknown = []): { url: string; altText: string | null }[] {
  return (images as (string | ImageDraft)[]).map((image) =>
    typeof image === 'string'
      ? { url: image, altText: null }
      : { url: image.url, altText: image.altText ?? null },
  )
}

export function patchGallery(
  { from, to }: ProductChange,
  held: Picture[],
  history: History,
  version: 'v1' | 'v3',
): PatchedGallery {
  // V1 cannot write alt text, and may drop that of a picture that moves.
  const shows = (images: Picture[]): boolean =>
    images.length === held.length &&
    images.every(
      ({ url, altText }, index) =>
        url === held[index]?.url && (version === 'v1' || altText === held[index]?.altText),
    )
  const isHeld = ({ url }: Picture): boolean => held.some((picture) => picture.url === url)
  const images = mergePictures(inFull(to), held)
  if (shows(images)) {
    const isImporting =
      history.wasSent && history.waitedMs < IMPORT_MS && images.some(({ id }) => !id)
    return { images: held, isImporting }
  }

  const known = new Set([...inFull(from), ...images].map(({ url }) => url))
  const strangers = held.filter(({ url }) => !known.has(url))
  const awaited = images.filter((picture) => !isHeld(picture))
  if (history.wasSent && strangers.length && strangers.length === awaited.length) {
    const adopted = images.map((picture) => {
      const stranger = strangers[awaited.indexOf(picture)]
      return stranger ? { ...stranger, altText: picture.altText, source: picture.source } : picture
    })
    if (shows(adopted)) return { images: adopted, isAdopted: true }
  }
  if (history.wasAccepted && history.waitedMs >= LAG_MS && strangers.length < awaited.length) {
    const lost = awaited.length - strangers.length
    const which = `${strangers.length ? `${lost} of these: ` : ''}${awaited.map(({ url }) => url).join(', ')}`
    return {
      images: held,
      failure: ownError('PICTURE_NOT_IMPORTED', `Wix could not fetch ${which}`, {
        field: 'images',
      }),
    }
  }
  // V1 removes pictures and then adds others, so its gallery passes through states in between.
  const holdsFrom =
    isSame(toImageDrafts(held), from ?? []) || (history.wasSent && !strangers.length)
  if (!holdsFrom) throw conflict('images', from, toImageDrafts(held), { field: 'images' })
  return { images }
}
