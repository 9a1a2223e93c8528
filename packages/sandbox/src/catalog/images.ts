import type { Context } from '../kernel/context'
import type { Picture } from './model'
import type { Image } from './store-types'

/** Every picture is a square of this many pixels. */
export const PICTURE_SIZE = 1200

export function imageOf(context: Context, { id, altText }: Picture): Image {
  const url = `${context.origin()}/media/${encodeURIComponent(id)}`
  return { id, url, width: PICTURE_SIZE, height: PICTURE_SIZE, altText }
}
