import type { MediaItemV3 } from '../../../stores/types/product-v3'
import type { Image } from '../../types'
import { toImage } from '../shapes'

/** A gallery item's picture, or a video's poster. An item may hold a bare `url` and no `image`. */
export function imageOf(item?: MediaItemV3): Image | undefined {
  if (!item) return undefined
  const { image, video, url, id, thumbnail, altText } = item
  const isVideo = video || item.mediaType === 'VIDEO'
  const files = isVideo ? [image, video?.posters?.[0], thumbnail] : [image, { url, id }, thumbnail]
  return files.map((file) => toImage(file, altText)).find(Boolean)
}
