import { violation } from '../../kernel/body'
import { stableId } from '../ids'
import type { Picture } from '../model'
import { isWebUrl } from '../v3/input'

const LIBRARY = 'https://static.wixstatic.com/media/'

/** A media id: bare, as in the dashboard's exports, or inside an identifier or a URL of the library. */
const MEDIA_ID =
  /^(?:wix:image:\/\/v1\/|https:\/\/static\.wixstatic\.com\/media\/)?(\w{20,}[\w~.]*|\w+~mv2[\w.]*)(?:[/#]|$)/

/** Either way the picture stays where it is: the shopper's browser loads it from there. */
export function readPicture(source: string, path: string): Picture {
  const url = source.replace(/^\/\//, 'https://').replaceAll(' ', '%20')
  const id = MEDIA_ID.exec(url)?.[1]
  if (id) return { id, url: LIBRARY + id, inLibrary: true }
  if (isWebUrl(url)) return { id: stableId('media', url), url }
  throw violation(path, 'must be an http(s) URL or a media id')
}
