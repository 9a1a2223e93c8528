import { HandcartError, isHandcartError } from '../errors/error'

/**
 * Reads an incoming request's body as text. It gives `undefined` as soon as the body is known to
 * be larger than `maxBytes`, and rejects with status 400 if the sender disconnects.
 */
export async function readBody(request: Request, maxBytes: number): Promise<string | undefined> {
  if (Number(request.headers.get('content-length')) > maxBytes) return undefined
  const reader = request.body?.getReader()
  if (!reader) return ''
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.byteLength
      if (size > maxBytes) return undefined
      text += decoder.decode(chunk.value, { stream: true })
    }
    return text + decoder.decode()
  } catch (cause) {
    // An adapter's stream can say why it has no body to give.
    if (isHandcartError(cause)) throw cause
    throw new HandcartError('network', 'The body did not arrive whole', { status: 400, cause })
  } finally {
    reader.cancel().catch(() => {})
  }
}
