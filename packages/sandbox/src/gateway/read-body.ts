import { plainError } from '../kernel/errors'

// Guess: a request body may hold 4 MiB, and an uploaded file 25 MiB.
const MAX_BODY_BYTES = 4 * 1024 * 1024
const MAX_UPLOAD_BYTES = 25 * 1024 * 1024

function joined(chunks: Uint8Array[], size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size)
  let offset = 0
  for (const chunk of chunks) {
    bytes.set(chunk, offset)
    offset += chunk.length
  }
  return bytes
}

/** Throws 413 as soon as it is known to be too large. */
export async function readBody(
  request: Request,
  path: string,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const limit = path.startsWith('/upload/') ? MAX_UPLOAD_BYTES : MAX_BODY_BYTES
  // Firefox gives a Request no `body`.
  const stream = request.body === undefined ? (await request.blob()).stream() : request.body
  const reader = stream?.getReader()
  if (!reader) return undefined
  const chunks: Uint8Array[] = []
  const declared = Number(request.headers.get('content-length'))
  let size = 0
  while (!(declared > limit) && size <= limit) {
    const { done, value } = await reader.read()
    if (done) return joined(chunks, size)
    chunks.push(value)
    size += value.length
  }
  throw plainError(413, `The request body is larger than ${limit} bytes.`)
}
