import { plainError } from '../kernel/errors'

// Guess: a request body may hold 4 MiB.
const MAX_BODY_BYTES = 4 * 1024 * 1024

/** The body as text. Throws 413 as soon as it is known to be too large. */
export async function readBody(request: Request): Promise<string> {
  const reader = request.body?.getReader()
  if (!reader) return ''
  const chunks: Uint8Array[] = []
  const declared = Number(request.headers.get('content-length'))
  let size = 0
  while (!(declared > MAX_BODY_BYTES) && size <= MAX_BODY_BYTES) {
    const { done, value } = await reader.read()
    if (done) return Buffer.concat(chunks).toString()
    chunks.push(value)
    size += value.length
  }
  throw plainError(413, `The request body is larger than ${MAX_BODY_BYTES} bytes.`)
}
