import { fingerprint } from '../../values/fingerprint'
import type { CleanDraft } from './drafts/check-draft'
import type { Picture } from './state'

export function isAddress(url: string): boolean {
  return url.includes('://')
}

/** Wix imports a picture and serves it under another address, which holds its id. */
function isFrom(picture: Picture, url: string, source: string): boolean {
  return (
    picture.url === url ||
    picture.source === source ||
    (!!picture.id && url.split(/[/?#]/).includes(picture.id))
  )
}

/** Keeps each stored picture that a draft names, by any of its names, so that none is imported twice. */
export function mergePictures(
  images: NonNullable<CleanDraft['images']>,
  stored: Picture[] = [],
): Picture[] {
  const unused = new Set(stored)
  const pictures: Picture[] = []
  for (const { url, altText } of images) {
    const source = fingerprint(url)
    const matches = (picture: Picture): boolean => isFrom(picture, url, source)
    const found = [...unused].find(matches)
    if (found) unused.delete(found)
    else if (pictures.some(matches)) continue
    const picture = found ?? (isAddress(url) ? { url, source } : { url, id: url })
    pictures.push(altText === undefined ? picture : { ...picture, altText: altText ?? undefined })
  }
  return pictures
}
