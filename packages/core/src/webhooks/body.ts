import { HandcartError, isHandcartError, usageError } from '../http/error'
import { decodeBase64 } from './base64'
import { failure } from './failures'

/** A request's body as it arrived, or the request itself. AWS Lambda's base64 is undone. */
export type RawBody = string | ArrayBuffer | ArrayBufferView | Request

export function rawBodyNeeded(): HandcartError {
  return usageError(
    'The raw body is needed (a string, bytes or an unread Request). Turn off body parsing for this route.',
  )
}

function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw failure('BODY_TOO_LARGE', `The body is larger than ${limit} bytes`)
}

async function readRequest(request: Request, limit: number): Promise<string> {
  if (request.bodyUsed || request.body?.locked) throw rawBodyNeeded()
  checkSize(Number(request.headers.get('content-length')), limit)
  const reader = request.body?.getReader()
  if (!reader) return ''
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.byteLength
      checkSize(size, limit)
      // A token is ASCII, so no character of a valid one spans two chunks.
      text += decoder.decode(chunk.value)
    }
    return text
  } catch (cause) {
    reader.cancel().catch(() => {})
    if (isHandcartError(cause)) throw cause
    throw new HandcartError('network', 'The body did not arrive whole', { status: 400, cause })
  }
}

function readText(body: RawBody, limit: number): string | Promise<string> {
  if (typeof body === 'string') {
    checkSize(body.length, limit)
    return body
  }
  // Checked by shape: frameworks and test runners bring their own Request and ArrayBuffer.
  if (typeof (body as Request | undefined)?.arrayBuffer === 'function' && 'bodyUsed' in body) {
    return readRequest(body, limit)
  }
  if (ArrayBuffer.isView(body) || Object.prototype.toString.call(body) === '[object ArrayBuffer]') {
    const bytes = body as ArrayBuffer
    checkSize(bytes.byteLength, limit)
    return new TextDecoder().decode(bytes)
  }
  if ('rawHeaders' in Object(body)) {
    throw usageError("This is Node's own request. Serve it with toNodeHandler(webhooks.handle).")
  }
  throw rawBodyNeeded()
}

export async function readToken(body: RawBody, limit: number): Promise<string> {
  const text = (await readText(body, limit)).trim()
  // Every JWT has dots and base64 has none, so no flag has to say which this is.
  return text.includes('.') ? text : (decodeBase64(text)?.trim() ?? text)
}
