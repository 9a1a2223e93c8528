import { type Input, optionalObject, optionalString, required } from '../../../kernel/body'
import { applicationError, type PlatformError } from '../../../kernel/errors'
import { importedMediaId, stableId } from '../../ids'
import { imageOf } from '../../images'
import type { Picture, Product } from '../../model'
import { quirk } from '../../quirks'
import type { CatalogState } from '../../state'
import { hasRepeats, optionalWebUrl, readEach, ruleViolation } from '../input'

const MAX_IN_GALLERY = 50
const MAX_FOR_CHOICE = 15

/** A media item that is named by its id, or else by its URL. */
export type MediaInput = Partial<Pick<Picture, 'id' | 'url' | 'altText' | 'displayName'>>

function readItems(
  value: unknown,
  path: string,
  idKey: string,
  max = MAX_FOR_CHOICE,
): MediaInput[] {
  return readEach(value, path, { max }, (item, at) => {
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
  const items = info && readItems(info.items, field, 'id', MAX_IN_GALLERY)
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

function newPicture(state: CatalogState, { id, url }: MediaInput): Picture {
  // The sandbox takes any id for that of an uploaded file.
  if (id && !state.addedMedia.has(id)) state.addedMedia.set(id, {})
  if (id) return { id }
  return quirk(state.context.settings, 'importsPictureUrls')
    ? { id: importedMediaId(), url, isImporting: true }
    : { id: stableId('media', url ?? ''), url }
}

export function galleryOf(state: CatalogState, product: Product, items: MediaInput[]): Picture[] {
  const { settings } = state.context
  return items.map((item) => {
    const match = findPicture(state, product.media, item)
    // Even the URL of a file in the library is imported again.
    const isCopied = item.url && match?.inLibrary && quirk(settings, 'importsPictureUrls')
    const picture = match && !isCopied ? match : newPicture(state, item)
    const { altText, displayName = picture.displayName } = item
    return {
      ...picture,
      altText,
      displayName: settings.keepsDisplayNames ? displayName : undefined,
    }
  })
}

function missingMedia(name: string | undefined): PlatformError {
  const description = `A choice has "${name}", which is not among the product's media.`
  return applicationError(404, 'PRODUCT_MEDIA_NOT_EXIST', description)
}

export function mediaIdsIn(state: CatalogState, gallery: Picture[], items: MediaInput[]): string[] {
  return items.flatMap((item) => {
    const picture = findPicture(state, gallery, item)
    if (!picture) throw missingMedia(item.id ?? item.url)
    return picture.isImporting ? [] : [picture.id]
  })
}

/** The options of a product whose gallery an update has replaced. */
export function afterGalleryWrite(
  { context }: CatalogState,
  { options, media }: Product,
): Product['options'] {
  if (!quirk(context.settings, 'mediaClearsLinks')) return options
  const linked = options.flatMap(({ choices }) => choices.flatMap(({ mediaIds }) => mediaIds))
  const dropped = linked.find((id) => !media.some((picture) => picture.id === id))
  if (dropped) throw missingMedia(dropped)
  // Guess: writing a gallery also clears the choices' links that are sent beside it.
  return options.map((option) => ({
    ...option,
    choices: option.choices.map((choice) => ({ ...choice, mediaIds: [] })),
  }))
}
