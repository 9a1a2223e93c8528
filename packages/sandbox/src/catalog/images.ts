import type { Context } from '../kernel/context'
import type { Picture } from './model'
import type { Image } from './store-types'

/** Every picture is a square of this many pixels. */
export const PICTURE_SIZE = 1200

const OWN_PATH = '/media/'

/** A video's image is its still picture. */
export function imageOf(context: Context, picture: Picture): Image {
  const { posterId: id = picture.id, url = context.pictureUrl(id), altText } = picture
  const absolute = url.startsWith(OWN_PATH) ? context.pictureUrl(url.slice(OWN_PATH.length)) : url
  return { id, url: absolute, width: PICTURE_SIZE, height: PICTURE_SIZE, altText }
}

export function videoFileOf(context: Context, { id }: Picture): object {
  const url = `${context.origin()}/video/${encodeURIComponent(id)}/720p/mp4/file.mp4`
  return { url, width: 720, height: 720, format: 'mp4' }
}

export function isOnlyUrl({ url, inLibrary }: Picture): boolean {
  return url !== undefined && !inLibrary
}
