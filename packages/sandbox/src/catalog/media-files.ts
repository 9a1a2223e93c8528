import { Hono, type Context as HonoContext } from 'hono'
import { type Input, optionalString, required, requireString, violation } from '../kernel/body'
import { forbidden, notModelled } from '../kernel/errors'
import { createTickets, MINUTE_MS } from '../kernel/tickets'
import { type Call, endpointsOf, notFound } from './access'
import { runBulk } from './bulk'
import { importedMediaId } from './ids'
import { imageOf } from './images'
import { canFetch } from './picture-imports'
import type { AddedMedia, CatalogState } from './state'
import { optionalWebUrl, readEach } from './v3/input'

/** Guess: a file stays pending for a second. */
const PENDING_MS = 1000

interface MediaFile {
  sourceUrl?: string
  displayName?: string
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
  const { context } = state
  const files = new Map<string, MediaFile & { readyAt: number }>()
  // Guess: an upload URL works once, within a day.
  const uploads = createTickets<{ type: string; fileName?: string }>(
    context.clock,
    24 * 60 * MINUTE_MS,
  )

  function view(id: string): object {
    const file = files.get(id)
    if (!file) throw notFound('file', id)
    const { readyAt, ...facts } = file
    const outcome = state.addedMedia.get(id)?.hasFailed ? 'FAILED' : 'READY'
    return {
      id,
      ...facts,
      url: imageOf(context, { id }).url,
      mediaType: 'IMAGE',
      operationStatus: context.clock.now() < readyAt ? 'PENDING' : outcome,
    }
  }

  function add(file: MediaFile, media: AddedMedia): string {
    const id = importedMediaId()
    files.set(id, { ...file, readyAt: context.clock.now() + PENDING_MS })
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
    .post('/files/generate-upload-url', write(startUpload))
    .get(
      '/files/get-file-by-id',
      write(({ input }) => ({ file: view(requireString(input.fileId, 'fileId')) })),
    )
  return new Hono().route('/site-media/v1', library).put('/upload/:ticket', upload)
}
