import { type HandcartError, usageError } from '../errors/error'
import { readBody } from '../http/read-body'
import { decodeBase64 } from './base64'
import { receiverError } from './failures'

/** A request's body as it arrived, or the request itself. AWS Lambda's base64 is undone. */
export type RawBody = string | ArrayBuffer | ArrayBufferView | Request

export function rawBodyNeeded(): HandcartError {
  return usageError(
    'The raw body is needed (a string, bytes or an unread Request). Turn off body parsing for this route.',
  )
}

function tooLarge(limit: number): HandcartError {
  return receiverError('BODY_TOO_LARGE', `The body is larger than ${limit} bytes`)
}

async function readRequest(request: Request, limit: number): Promise<string> {
  if (request.bodyUsed || request.body?.locked) throw rawBodyNeeded()
  const text = await readBody(request, limit)
  if (text === undefined) throw tooLarge(limit)
  return text
}

function readText(body: RawBody, limit: number): string | Promise<string> {
  if (typeof body === 'string') {
    if (body.length > limit) throw tooLarge(limit)
    return body
  }
  // Checked by shape: frameworks and test runners bring their own Request and ArrayBuffer.
  if (typeof (body as Request | undefined)?.arrayBuffer === 'function' && 'bodyUsed' in body) {
    return readRequest(body, limit)
  }
  if (ArrayBuffer.isView(body) || Object.prototype.toString.call(body) === '[object ArrayBuffer]') {
    const bytes = body as ArrayBuffer
    if (bytes.byteLength > limit) throw tooLarge(limit)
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
