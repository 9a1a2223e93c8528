import type { Context } from '../../kernel/context'
import { imageOf } from '../images'
import type { Picture } from '../model'

const THUMBNAIL_SIZE = 50

function mediaItem(context: Context, picture: Picture): object {
  const { id, url, width, altText } = imageOf(context, picture)
  // V1 never gives the original's URL, only resized ones.
  const fitted = (size: number): object => ({
    url: `${url}/v1/fit/w_${size},h_${size},q_90/file.jpg`,
    width: size,
    height: size,
    altText,
  })
  return {
    id,
    mediaType: 'image',
    title: altText ?? '',
    image: fitted(width),
    thumbnail: fitted(THUMBNAIL_SIZE),
  }
}

export function mediaView(context: Context, pictures: Picture[]): object {
  const items = pictures.map((picture) => mediaItem(context, picture))
  return { mainMedia: items[0], items }
}
