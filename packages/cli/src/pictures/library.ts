import { setTimeout } from 'node:timers/promises'
import type { AnyClient } from '@handcart/core'
import { type CatalogProgress, type FileDescriptor, files } from '@handcart/core/merchant'
import type { LocalPicture } from './folder'

const PAGE_SIZE = 100
const PARALLEL_UPLOADS = 4
const UPLOAD_TIME_LIMIT_MS = 300_000
const POLL_MS = 500
const MAX_POLLS = 240
const FINGERPRINT = /-([\da-f]{16})(\.\w+)?$/

/** The site's media library, for a file's pictures. Both methods copy any plain JSON. */
export interface PictureLibrary {
  /** Puts media ids in place of the stand-ins of the pictures that the library has. */
  withKnownIds<Value>(value: Value): Value
  /** Uploads the other pictures that the value names, and puts their ids in place too. */
  withUploadedIds<Value>(
    value: Value,
    onProgress?: (progress: CatalogProgress) => void,
  ): Promise<Value>
  /** The pictures that the library lacks. */
  missing: LocalPicture[]
}

/** The upload URL is its own credential. So it gets no API key, and stays out of messages. */
async function upload(
  client: AnyClient,
  picture: LocalPicture,
  signal: AbortSignal,
): Promise<FileDescriptor> {
  const { mimeType, displayName: fileName } = picture
  const body = await picture.read()
  const { uploadUrl = '' } = await client.use(files).generateFileUploadUrl(mimeType, { fileName })
  const response = await fetch(uploadUrl, {
    method: 'PUT',
    headers: { 'Content-Type': mimeType },
    body,
    signal: AbortSignal.any([signal, AbortSignal.timeout(UPLOAD_TIME_LIMIT_MS)]),
  }).catch(() => undefined)
  const answer = (await response?.json().catch(() => undefined)) as { file?: FileDescriptor }
  if (response?.ok && answer?.file?.id) return answer.file
  const cause = response ? `Wix answered with status ${response.status}` : 'no answer came'
  throw new Error(`The upload of ${fileName} failed: ${cause}. No product was written.`)
}

/** Wix takes a file in after it has answered, and drops one that it cannot use without an error. */
async function waitUntilReady(
  client: AnyClient,
  uploads: FileDescriptor[],
  signal: AbortSignal,
): Promise<void> {
  const pending = new Map(uploads.map((file) => [file.id, file]))
  for (let poll = 0; ; poll++) {
    for (const { id, displayName, operationStatus } of pending.values()) {
      if (operationStatus === 'READY') pending.delete(id)
      else if (operationStatus === 'FAILED' || poll === MAX_POLLS) {
        const state = operationStatus === 'FAILED' ? 'could not use' : 'is still working on'
        throw new Error(`Wix ${state} the picture ${displayName}. No product was written.`)
      }
    }
    if (!pending.size) return
    await setTimeout(POLL_MS, undefined, { signal })
    const ids = [...pending.keys()]
    for (let start = 0; start < ids.length; start += PAGE_SIZE) {
      const page = await client.use(files).getFileDescriptors(ids.slice(start, start + PAGE_SIZE))
      for (const file of page.files ?? []) pending.set(file.id, file)
    }
  }
}

/** Finds earlier uploads by the fingerprint in their names, wherever they were moved to. */
async function findUploads(
  client: AnyClient,
  pictures: LocalPicture[],
): Promise<Map<string, FileDescriptor>> {
  const standIns = new Map(pictures.map(({ fingerprint, standIn }) => [fingerprint, standIn]))
  const found = new Map<string, FileDescriptor>()
  let cursor: string | undefined
  while (found.size < standIns.size) {
    const paging = { limit: PAGE_SIZE, cursor }
    const page = await client
      .use(files)
      .searchFiles(cursor ? { paging } : { mediaTypes: ['IMAGE'], paging })
    for (const file of page.files ?? []) {
      const standIn = standIns.get(FINGERPRINT.exec(file.displayName ?? '')?.[1] ?? '')
      if (standIn && file.operationStatus !== 'FAILED') found.set(standIn, file)
    }
    const next = page.nextCursor?.cursors?.next
    if (!next || next === cursor || !page.files?.length) break
    cursor = next
  }
  return found
}

export async function openPictureLibrary(
  storeClient: AnyClient,
  pictures: LocalPicture[],
  signal: AbortSignal,
): Promise<PictureLibrary> {
  const client = storeClient.withOptions({ signal, waitOutRateLimits: true })
  const uploads = await findUploads(client, pictures)

  function withKnownIds<Value>(value: Value): Value {
    if (!uploads.size) return value
    return JSON.parse(JSON.stringify(value), (_, part) => uploads.get(part)?.id ?? part)
  }

  return {
    missing: pictures.filter(({ standIn }) => !uploads.has(standIn)),
    withKnownIds,
    async withUploadedIds(value, onProgress) {
      if (!pictures.length) return value
      const named = new Set<unknown>()
      JSON.stringify(value, (_, part) => named.add(part) && part)
      const waiting = pictures.filter(({ standIn }) => named.has(standIn) && !uploads.has(standIn))
      const progress = { done: 0, total: waiting.length }
      const failures: unknown[] = []
      async function uploadWaiting(): Promise<void> {
        for (let next = waiting.shift(); next && !failures.length; next = waiting.shift()) {
          uploads.set(next.standIn, await upload(client, next, signal))
          onProgress?.({ ...progress, done: ++progress.done })
        }
      }
      // Uploads under way end first, so that the next run finds them.
      await Promise.all(
        Array.from({ length: PARALLEL_UPLOADS }, () =>
          uploadWaiting().catch((error) => failures.push(error)),
        ),
      )
      if (failures.length) throw failures[0]
      await waitUntilReady(client, [...uploads.values()], signal)
      return withKnownIds(value)
    },
  }
}
