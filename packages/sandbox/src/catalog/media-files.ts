import { Hono, type Context as HonoContext } from 'hono'
import {
  type Input,
  optionalString,
  readStrings,
  required,
  requireString,
  violation,
} from '../kernel/body'
import { forbidden, notModelled } from '../kernel/errors'
import { createTickets, MINUTE_MS } from '../kernel/tickets'
import { findPage, pagedQuery } from '../query/page'
import { filterable, type Schema } from '../query/schema'
import { type Call, endpointsOf, notFound } from './access'
import { runBulk } from './bulk'
import { addGivenPictures } from './given-pictures'
import { importedMediaId } from './ids'
import { imageOf } from './images'
import type { LibraryFile, LibraryRow } from './library'
import { canFetch } from './picture-imports'
import type { AddedMedia, CatalogState } from './state'
import { optionalWebUrl, readEach } from './v3/input'

/** Guess: a file stays pending for a second. */
const PENDING_MS = 1000

type MediaFile = Pick<LibraryFile, 'sourceUrl' | 'displayName'>

const schema: Schema<LibraryRow> = {
  name: 'files',
  paging: ['cursor'],
  sequence: ({ position }) => -position,
  fields: {
    name: filterable('string', ({ displayName }) => displayName?.toLowerCase()),
    mediaType: filterable('string', () => 'IMAGE'),
  },
}

function readImport(request: Input, path?: string): MediaFile & { sourceUrl: string } {
  const prefix = path ? `${path}.` : ''
  const sourceUrl = required(optionalWebUrl(request.url, `${prefix}url`), `${prefix}url`)
  const displayName = optionalString(request.displayName, `${prefix}displayName`, { max: 200 })
  return { sourceUrl, displayName: displayName ?? new URL(sourceUrl).pathname.split('/').at(-1) }
}

/** The site's media library. The sandbox fetches nothing, and shows a placeholder for an import. */
export function mediaFileRoutes(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'either')
  const { context, library: files } = state
  addGivenPictures(state)
  for (const { id, name } of context.settings.pictures ?? []) {
    files.addFile({ id, displayName: name, readyAt: 0 })
  }
  // Guess: an upload URL works once, within a day.
  const uploads = createTickets<{ type: string; fileName?: string }>(
    context.clock,
    24 * 60 * MINUTE_MS,
  )

  function view(id: string): object {
    const file = files.get(id)
    if (!file) throw notFound('file', id)
    const { readyAt, position, ...facts } = file
    const outcome = state.addedMedia.get(id)?.hasFailed ? 'FAILED' : 'READY'
    return {
      ...facts,
      url: imageOf(context, { id }).url,
      mediaType: 'IMAGE',
      operationStatus: context.clock.now() < readyAt ? 'PENDING' : outcome,
    }
  }

  function add(file: MediaFile, media: AddedMedia): string {
    const id = importedMediaId()
    files.addFile({ ...file, id, readyAt: context.clock.now() + PENDING_MS })
    state.addedMedia.set(id, media)
    return id
  }

  /** Guess: a URL that is imported twice is stored twice. */
  const addImport = (file: ReturnType<typeof readImport>): string =>
    add(file, { hasFailed: !canFetch(context, file.sourceUrl) })

  function importAll({ input }: Call): object {
    const requests = readEach(
      input.importFileRequests,
      'importFileRequests',
      { min: 1, max: 100 },
      readImport,
    )
    return runBulk(
      requests,
      () => ({}),
      (request) => {
        const id = addImport(request)
        return { id, item: view(id) }
      },
    )
  }

  function search({ input }: Call): object {
    const text = optionalString(input.search, 'search', { max: 200 })?.toLowerCase()
    const types = readStrings(input.mediaTypes, 'mediaTypes', { max: 30 })
    const filter = {
      ...(text && { name: { $contains: text } }),
      ...(types.length && { mediaType: { $in: types } }),
    }
    const { items, metadata } = findPage({ table: files, schema }, pagedQuery(filter, input.paging))
    return { files: items.map(({ id }) => view(id)), nextCursor: { cursors: metadata.cursors } }
  }

  function getFiles({ input }: Call): object {
    const ids = readStrings(input.fileIds, 'fileIds', { min: 1, max: 100 })
    return { files: ids.map(view) }
  }

  /** Guess: deleting files passes over unknown ids, and leaves the products that show them alone. */
  function deleteFiles({ input }: Call): void {
    for (const id of readStrings(input.fileIds, 'fileIds', { min: 1, max: 1000 })) {
      const file = files.get(id)
      if (file) files.remove(file)
      // A file in the trash is still served.
      if (input.permanent === true) state.addedMedia.delete(id)
    }
  }

  function startUpload({ input }: Call): object {
    const type = requireString(input.mimeType, 'mimeType', { max: 100 })
    if (!/^image\/[\w.+-]+$/.test(type)) throw notModelled('other files than pictures')
    const fileName = optionalString(input.fileName, 'fileName', { max: 200 })
    return { uploadUrl: `${context.origin()}/upload/${uploads.issue({ type, fileName })}` }
  }

  async function upload(c: HonoContext): Promise<Response> {
    const expected = uploads.spend(c.req.param('ticket'))
    if (!expected) throw forbidden('The upload URL is unknown, used or expired.')
    const displayName = required(c.req.query('filename') ?? expected.fileName, 'filename')
    const bytes = await c.req.arrayBuffer()
    if (bytes.byteLength === 0) throw violation('file', 'must not be empty')
    return c.json({ file: view(add({ displayName }, { upload: { bytes, type: expected.type } })) })
  }

  const library = new Hono()
    .post(
      '/files/import',
      write(({ input }) => ({ file: view(addImport(readImport(input))) })),
    )
    .post('/bulk/files/import-v2', write(importAll))
    .post('/bulk/files/delete', write(deleteFiles))
    .post('/files/generate-upload-url', write(startUpload))
    .post('/files/search', write(search))
    .post('/files/get-files', write(getFiles))
    .get(
      '/files/get-file-by-id',
      write(({ input }) => ({ file: view(requireString(input.fileId, 'fileId')) })),
    )
  return new Hono().route('/site-media/v1', library).put('/upload/:ticket', upload)
}
