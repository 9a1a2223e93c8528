import { usageError } from '../../../errors/error'
import { notOnCartV2 } from '../inputs'
import { createExchange, type Fetch } from './exchange'
import { findHandler } from './routes'
import { toV1Request, type V1Request } from './v1-request'

async function answerFromV2(fetch: Fetch, request: V1Request): Promise<Response> {
  const { context, answer, fail } = createExchange(fetch, request)
  try {
    const handler = findHandler(request.entity, request.init.method, request.path)
    if (!handler) throw notOnCartV2('this call')
    return answer(await handler(context, await request.readBody()))
  } catch (error) {
    return fail(error)
  }
}

/**
 * Wraps `fetch` so that it answers Cart V1 and Checkout V1 requests from Cart V2. A shop on the
 * official SDK then keeps working after Wix removes both on 2027-02-01.
 *
 * Each request is answered with its own host, headers and signal, and nothing is kept between
 * requests. What V2 cannot do gets a 400 with the code `NOT_ON_CART_V2`. Every other request
 * passes through untouched.
 *
 * @example
 * globalThis.fetch = keepCartV1(globalThis.fetch)
 */
export function keepCartV1<Wrapped extends (input: never, init: never) => Promise<Response>>(
  fetch: Wrapped,
): Wrapped {
  if (typeof fetch !== 'function') throw usageError('keepCartV1 takes a fetch function')
  const mark = Symbol.for('handcart.keepCartV1')
  if (mark in fetch) return fetch
  const send = fetch as unknown as Fetch
  // A proxy keeps the properties of `fetch`, by which Next.js knows that it has patched it.
  return new Proxy(fetch, {
    has: (target, key) => key === mark || key in target,
    apply(_target, _this, args: Parameters<Fetch>) {
      const request = toV1Request(...args)
      return request ? answerFromV2(send, request) : send(...args)
    },
  })
}
