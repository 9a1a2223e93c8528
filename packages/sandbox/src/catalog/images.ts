import type { Context } from '../kernel/context'
import type { Picture } from './model'
import type { Image } from './store-types'

/** Every picture is a square of this many pixels. */
export const PICTURE_SIZE = 1200

function mediaUrl(context: Context, id: string): string {
  return `${context.origin()}/media/${encodeURIComponent(id)}`
}

/** A video's image is its still picture. */
export function imageOf(context: Context, picture: Picture): Image {
  const { posterId: id = picture.id, url = mediaUrl(context, id), altText } = picture
  const absolute = url.startsWith('/') ? context.origin() + url : url
  return { id, url: absolute, width: PICTURE_SIZE, height: PICTURE_SIZE, altText }
}

export function videoFileOf(context: Context, { id }: Picture): object {
  const url = `${context.origin()}/video/${encodeURIComponent(id)}/720p/mp4/file.mp4`
  return { url, width: 720, height: 720, format: 'mp4' }
}

export function isOnlyUrl({ url, inLibrary }: Picture): boolean {
  return url !== undefined && !inLibrary
}
