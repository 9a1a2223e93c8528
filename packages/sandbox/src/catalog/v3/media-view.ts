import { imageOf, isOnlyUrl, videoFileOf } from '../images'
import type { Picture } from '../model'
import type { Projection } from './fields'

const THUMBNAIL_SIZE = 50

export function mediaView({ state: { context }, given }: Projection, picture: Picture): object {
  const { id, altText, displayName, posterId } = picture
  const image = imageOf(context, picture)
  // An item that was given by its URL has no details.
  if (isOnlyUrl(picture)) return { url: image.url, altText, displayName, mediaType: 'IMAGE' }
  const thumbnail = given('THUMBNAIL', () => ({
    url: `${image.url}/v1/fit/w_${THUMBNAIL_SIZE},h_${THUMBNAIL_SIZE},q_90/file.jpg`,
    width: THUMBNAIL_SIZE,
    height: THUMBNAIL_SIZE,
    altText,
  }))
  const common = { id, altText, displayName, thumbnail, uploadId: id }
  if (!posterId)
    return { ...common, mediaType: 'IMAGE', image: { ...image, filename: displayName ?? id } }
  const video = { id, resolutions: [videoFileOf(context, picture)], posters: [image] }
  return { ...common, mediaType: 'VIDEO', video }
}

export function mediaReferenceView({ state }: Projection, picture: Picture): object {
  return isOnlyUrl(picture) ? { url: imageOf(state.context, picture).url } : { mediaId: picture.id }
}
