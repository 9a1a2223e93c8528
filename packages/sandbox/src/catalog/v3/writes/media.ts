import { type Input, optionalObject, optionalString, required } from '../../../kernel/body'
import { stableId } from '../../ids'
import { imageOf } from '../../images'
import type { Picture, Product } from '../../model'
import type { CatalogState } from '../../state'
import { hasRepeats, optionalWebUrl, readEach, refusal, ruleViolation } from '../input'

/** Guess: the lower of the two limits that the platform states. */
const MAX_MEDIA = 15

/** A media item that is named by its id, or else by its URL. */
export type MediaInput = Partial<Omit<Picture, 'posterId'>>

function readItems(value: unknown, path: string, idKey: string): MediaInput[] {
  return readEach(value, path, { max: MAX_MEDIA }, (item, at) => {
    const id = optionalString(item[idKey], `${at}.${idKey}`, { min: 1, max: 200 })
    return {
      ...(id ? { id } : { url: required(optionalWebUrl(item.url, `${at}.url`), `${at}.url`) }),
      altText: optionalString(item.altText, `${at}.altText`, { min: 1, max: 1000 }),
      displayName: optionalString(item.displayName, `${at}.displayName`, { max: 80 }),
    }
  })
}

export function readGallery(value: unknown, path: string): MediaInput[] | undefined {
  const info = optionalObject(optionalObject(value, path)?.itemsInfo, `${path}.itemsInfo`)
  const field = `${path}.itemsInfo.items`
  const items = info && readItems(info.items, field, 'id')
  if (items && hasRepeats(items.map(({ id, url }) => id ?? url))) {
    throw ruleViolation(field, 'DUPLICATE_MEDIA_ERROR', 'must not repeat an item')
  }
  return items
}

export function readChoiceMedia(choice: Input, path: string): MediaInput[] {
  const media = optionalObject(choice.media, `${path}.media`)
  return media
    ? readItems(media.items, `${path}.media.items`, 'mediaId')
    : readItems(choice.linkedMedia, `${path}.linkedMedia`, 'id')
}

function findPicture(
  { context }: CatalogState,
  gallery: Picture[],
  { id, url }: MediaInput,
): Picture | undefined {
  return gallery.find((each) =>
    id ? each.id === id : each.url && imageOf(context, each).url === url,
  )
}

/** The sandbox never fetches a URL, and takes any id for that of an uploaded file. */
export function galleryOf(state: CatalogState, product: Product, items: MediaInput[]): Picture[] {
  return items.map((item) => {
    const known = findPicture(state, product.media, item)
    const {
      id = stableId('media', item.url ?? ''),
      url,
      altText,
      displayName = known?.displayName,
    } = item
    if (!known && !url) state.addedMediaIds.add(id)
    return { id, url, ...known, altText, displayName }
  })
}

export function mediaIdsIn(state: CatalogState, gallery: Picture[], items: MediaInput[]): string[] {
  return items.map((item) => {
    const picture = findPicture(state, gallery, item)
    if (picture) return picture.id
    throw refusal(
      'PRODUCT_MEDIA_NOT_EXIST',
      `A choice has "${item.id ?? item.url}", which is not among the product's media.`,
    )
  })
}
