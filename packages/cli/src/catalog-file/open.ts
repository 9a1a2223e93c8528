import { type CatalogManager, createCatalogManager } from '@handcart/core/merchant'
import type { FileFlags } from '../csv/table'
import { openPictureLibrary, type PictureLibrary } from '../pictures/library'
import { openClient, type StoreFlags } from '../store'
import { count, type Terminal } from '../terminal'
import { type CatalogFile, readCatalogFile } from './read'
import { destinationOf } from './reading'

export interface OpenCatalogFile extends CatalogFile {
  manager: CatalogManager
  /** Call it on what is about to be written. It uploads the picture files that this needs. */
  withPictures: PictureLibrary['withUploadedIds']
}

/** Reads a file for an import into the store that the flags name. It writes nothing. */
export async function openCatalogFile(
  path: string,
  flags: FileFlags & StoreFlags,
  terminal: Terminal,
): Promise<OpenCatalogFile> {
  const { signal } = terminal
  const client = await openClient(flags, terminal)
  const manager = createCatalogManager(client)
  const file = await readCatalogFile(path, flags, destinationOf(manager, signal))
  const { missing, withKnownIds, withUploadedIds } = await openPictureLibrary(
    client,
    file.pictures,
    signal,
  )
  const uploads = `The import uploads ${count(missing.length, 'picture')} to the site's media library.`
  return {
    ...file,
    manager,
    drafts: withKnownIds(file.drafts),
    notes: missing.length ? [...file.notes, uploads] : file.notes,
    withPictures: withUploadedIds,
  }
}
