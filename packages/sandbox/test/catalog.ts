import { decodeJwt } from 'jose'
import type { SandboxOptions } from '../src'
import { type Answer, API, arrive } from './shopper'

export { errorOf } from './shopper'

export const READ = '/stores-reader/v1'
export const WRITE = '/stores/v1'
export const V3 = '/stores/v3/products'
export const DEFAULT_VARIANT = '00000000-0000-0000-0000-000000000000'

/** A new sandbox, with raw catalog requests as a visitor and as the merchant. */
export async function openCatalog(options?: SandboxOptions) {
  const { sandbox, open, visitor, merchant, tokens } = await arrive(options)
  const seeded = sandbox.catalog.products()
  const sender =
    (headers: Record<string, string>) =>
    async (method: string, path: string, body?: object): Promise<Answer> => {
      const response = await sandbox.fetch(API + path, {
        method,
        headers,
        body: JSON.stringify(body),
      })
      return { status: response.status, headers: response.headers, body: await response.json() }
    }
  const idOf = (slug: string): string => seeded.find((each) => each.slug === slug)?.id ?? slug
  const query = (body: object, as = visitor) =>
    as(`${READ}/products/query-platformized`, { query: body })

  /** Returns a function that gives the events since it was last called. */
  function listen() {
    const events: { type: string; data: Answer['body'] }[] = []
    sandbox.webhooks.subscribe(async (request) => {
      const { eventType, data } = JSON.parse(String(decodeJwt(await request.text()).data))
      events.push({ type: eventType, data: JSON.parse(data) })
      return new Response()
    })
    return async () => {
      await sandbox.webhooks.flush()
      return events.splice(0).sort((a, b) => (a.type < b.type ? -1 : 1))
    }
  }

  return {
    ...{ sandbox, open, visitor, merchant, seeded, idOf, query, listen },
    send: sender({ authorization: sandbox.apiKey, 'wix-site-id': sandbox.siteId }),
    sendAsVisitor: sender({ authorization: tokens.access_token }),
    /** A V1 product with its costs, by seeded slug or by id. */
    product: async (slug: string) =>
      (await merchant(`${READ}/products/${idOf(slug)}?includeMerchantSpecificData=true`)).body
        .product,
  }
}

export function slugsOf({ body }: Answer): string[] {
  return body.products.map(({ slug }: { slug: string }) => slug)
}
