import { InputError } from '../input-error'
import { type LocalPicture, openPictureFolder } from '../pictures/folder'
import { imagesOf } from './cells'
import type { FileProduct } from './reading'
import { refusePicture } from './refusals'

const ADDRESS = /^(https?:\/\/|\/\/|wix:)/i
/** As the dashboard exports them. Older ids have no `~mv2`. */
const MEDIA_ID = /^(?=.*(~mv\d|[\da-f]{20}))[\w~.]+$/

/** Puts a stand-in for a media id wherever a draft names a picture file, and gives those files. */
export async function readLocalPictures(
  products: FileProduct[],
  folderPath: string,
): Promise<LocalPicture[]> {
  const folder = openPictureFolder(folderPath)
  const pictures = new Set<LocalPicture>()
  for (const { draft, rows } of products) {
    const images = imagesOf(draft)
    for (const [index, image] of images.entries()) {
      // A file that is named like a media id was downloaded from a store, perhaps another one.
      if (ADDRESS.test(image.url) || (MEDIA_ID.test(image.url) && !(await folder.has(image.url))))
        continue
      try {
        const picture = await folder.read(image.url)
        pictures.add(picture)
        images[index] = { ...image, url: picture.standIn }
        draft.images = images
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        refusePicture(rows, image.url, error.message)
      }
    }
  }
  return [...pictures]
}
