import type { Rule } from '../kernel/arguments'
import { isObject } from '../kernel/body'
import type { CatalogState } from './state'

function isPicture(value: unknown): boolean {
  if (!isObject(value) || !ArrayBuffer.isView(value.bytes)) return false
  const { id, name, type } = value
  return /^\w+~mv2\.\w+$/.test(`${id}`) && typeof name === 'string' && /^image\//.test(`${type}`)
}

export const picturesRule: Rule = [
  'a list of { id, name, type, bytes }, with ids such as mug~mv2.jpg and types such as image/jpeg',
  (value) => Array.isArray(value) && value.every(isPicture),
]

/** Has the sandbox serve the given files. A draft's other media ids stay on Wix's host. */
export function addGivenPictures({ context, addedMedia, products }: CatalogState): void {
  const { pictures = [] } = context.settings
  if (!pictures.length) return
  for (const { id, type, bytes } of pictures) {
    addedMedia.set(id, { upload: { type, bytes: new Uint8Array(bytes).buffer } })
  }
  for (const picture of products.all().flatMap(({ media }) => media)) {
    if (addedMedia.has(picture.id)) picture.url = undefined
  }
}
