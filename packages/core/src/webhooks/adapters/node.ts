import { rawBodyNeeded } from '../body'
import { checkHandler, toRequest, type WebHandler } from './request'

/** The parts of Node's `IncomingMessage`, or of an Express request, that the adapter reads. */
export interface NodeRequest extends AsyncIterable<Uint8Array> {
  method?: string | undefined
  url?: string | undefined
  originalUrl?: string | undefined
  headers: { 'content-length'?: string | undefined }
  body?: unknown
  complete?: boolean | undefined
  readableEnded?: boolean | undefined
}

/** The parts of Node's `ServerResponse` that the adapter uses. */
export interface NodeResponse {
  statusCode: number
  setHeader(name: string, value: string): unknown
  end(body: string): unknown
}

function bodyOf(request: NodeRequest): BodyInit {
  const { body, readableEnded } = request
  if (typeof body === 'string' || ArrayBuffer.isView(body)) return body as BodyInit
  let chunks: AsyncIterator<Uint8Array> | undefined
  // No `cancel`: ending the iterator would destroy the socket before a 413 is written.
  return new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        // `body` alone proves nothing: Express 4 sets it to {} even when it parses nothing.
        if (readableEnded) throw rawBodyNeeded()
        chunks ??= request[Symbol.asyncIterator]()
        const { done, value } = await chunks.next()
        if (done) controller.close()
        else controller.enqueue(value)
      },
    },
    { highWaterMark: 0 },
  )
}

/**
 * Serves `webhooks.handle` or `plugins.handle` from Node's `http` or from Express.
 * It reads the body itself, or takes what `express.text()` or `express.raw()` has read.
 */
export function toNodeHandler(
  handle: WebHandler,
): (request: NodeRequest, response: NodeResponse) => Promise<void> {
  checkHandler(handle)
  return async (request, response) => {
    const { method, originalUrl, url = '/', headers } = request
    const answer = await handle(
      toRequest(method, originalUrl ?? url, bodyOf(request), headers['content-length']),
    )
    response.statusCode = answer.status
    for (const [name, value] of answer.headers) response.setHeader(name, value)
    // Node would otherwise read a refused body to its end, to reuse the connection.
    if (request.complete === false) response.setHeader('connection', 'close')
    response.end(await answer.text())
  }
}
