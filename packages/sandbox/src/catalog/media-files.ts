import { Hono } from 'hono'
import { type Input, optionalString, required, requireString } from '../kernel/body'
import { type Call, endpointsOf, notFound } from './access'
import { runBulk } from './bulk'
import { importedMediaId } from './ids'
import { imageOf } from './images'
import type { CatalogState } from './state'
import { optionalWebUrl, readEach } from './v3/input'

/** Guess: how long an import stays pending. */
const IMPORT_MS = 1000

interface Import {
  sourceUrl: string
  displayName?: string
}

function readImport(request: Input, path?: string): Import {
  const prefix = path ? `${path}.` : ''
  return {
    sourceUrl: required(optionalWebUrl(request.url, `${prefix}url`), `${prefix}url`),
    displayName: optionalString(request.displayName, `${prefix}displayName`, { max: 200 }),
  }
}

/** The site's media library. The sandbox fetches nothing, and shows a placeholder for each file. */
export function mediaFileRoutes(state: CatalogState): Hono {
  const { write } = endpointsOf(state, 'either')
  const { context } = state
  const files = new Map<string, Import & { readyAt: number }>()

  function view(id: string): object {
    const file = files.get(id)
    if (!file) throw notFound('file', id)
    const { readyAt, sourceUrl, displayName = new URL(sourceUrl).pathname.split('/').at(-1) } = file
    const operationStatus = context.clock.now() < readyAt ? 'PENDING' : 'READY'
    return {
      id,
      displayName,
      sourceUrl,
      url: imageOf(context, { id }).url,
      mediaType: 'IMAGE',
      operationStatus,
    }
  }

  /** Guess: a URL that is imported twice is stored twice. */
  function add(request: Import): string {
    const id = importedMediaId()
    files.set(id, { ...request, readyAt: context.clock.now() + IMPORT_MS })
    state.addedMediaIds.add(id)
    return id
  }

  function addAll({ input }: Call): object {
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
        const id = add(request)
        return { id, item: view(id) }
      },
    )
  }

  return new Hono()
    .post(
      '/files/import',
      write(({ input }) => ({ file: view(add(readImport(input))) })),
    )
    .post('/bulk/files/import-v2', write(addAll))
    .get(
      '/files/get-file-by-id',
      write(({ input }) => ({ file: view(requireString(input.fileId, 'fileId')) })),
    )
}
