import type { Context } from '../../kernel/context'
import { imageOf, isOnlyUrl, videoFileOf } from '../images'
import type { Picture } from '../model'

const THUMBNAIL_SIZE = 50

function mediaItem(context: Context, picture: Picture): object {
  const { posterId } = picture
  const { url, width, altText } = imageOf(context, picture)
  // V1 gives resized URLs only. The sandbox cannot resize a picture that lives elsewhere.
  const fitted = (size: number): object => ({
    url: isOnlyUrl(picture) ? url : `${url}/v1/fit/w_${size},h_${size},q_90/file.jpg`,
    width: size,
    height: size,
    altText,
  })
  return {
    id: picture.id,
    mediaType: posterId ? 'video' : 'image',
    title: altText ?? '',
    image: posterId ? undefined : fitted(width),
    video: posterId && { files: [videoFileOf(context, picture)], stillFrameMediaId: posterId },
    thumbnail: fitted(THUMBNAIL_SIZE),
  }
}

export function mediaView(context: Context, pictures: Picture[]): object {
  const items = pictures.map((picture) => mediaItem(context, picture))
  return { mainMedia: items[0], items }
}
