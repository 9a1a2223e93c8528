import type { SentRequest } from './requests/record'

/** One way in which Handcart's request differs from the official SDK's on purpose. */
export interface Difference {
  name: string
  reason: string
  /** Changes the official request into the one we send. `args` are the arguments of the call. */
  apply(request: SentRequest, args: unknown[]): void
}

// biome-ignore lint/suspicious/noExplicitAny: the body of any endpoint
const bodyOf = (request: SentRequest): any => request.body ?? {}

/** Any difference that is not listed here fails a test, and so does an entry that nothing needs. */
export const intendedDifferences: Difference[] = [
  {
    name: 'One host',
    reason: 'Wix serves shoppers on www too, and credentials then go to one origin only.',
    apply(request) {
      if (request.host === 'edge.wixapis.com') request.host = 'www.wixapis.com'
    },
  },
  {
    name: 'No telemetry header',
    reason: 'It only reports which official package made the call.',
    apply(request) {
      delete request.headers['x-wix-bi-gateway']
    },
  },
  {
    name: 'POSTed queries',
    reason: 'The official SDK POSTs long queries too. One form for all sizes needs no encoder.',
    apply(request) {
      const [packed] = request.query['.r'] ?? []
      if (!packed) return
      request.method = 'POST'
      request.query = {}
      request.headers['content-type'] = 'application/json'
      request.body = JSON.parse(Buffer.from(packed, 'base64url').toString())
    },
  },
  {
    name: 'Escaped paths',
    reason: 'A slug with a slash or a question mark must not reach another endpoint.',
    apply(request, [first]) {
      if (typeof first !== 'string' || !request.path.endsWith(`/${first}`)) return
      request.path = request.path.slice(0, -first.length) + encodeURIComponent(first)
    },
  },
  {
    name: 'No repeated path parameters',
    reason: "The path already holds them, and Wix's REST examples do not repeat them.",
    apply(request, [first]) {
      const steps = request.path.split('/')
      // The ids are the first argument, or the fields of one such as `{ orderId, paymentId }`.
      for (const id of typeof first === 'string' ? [first] : Object.values(Object(first))) {
        if (typeof id !== 'string' || !steps.includes(encodeURIComponent(id))) continue
        for (const fields of [request.query, bodyOf(request)]) {
          const repeated = Object.keys(fields).find((key) => String(fields[key]) === id)
          if (repeated) delete fields[repeated]
        }
      }
    },
  },
  {
    name: 'The collections prefix',
    reason: 'Earlier official releases sent `/stores-reader`, as all other V1 reads still do.',
    apply(request) {
      if (request.path.startsWith('/v2/collections')) request.path = `/stores-reader${request.path}`
    },
  },
  {
    name: 'A filter on every categories query',
    reason: 'Wix refuses an empty filter there, so we ask for all that have a name.',
    apply(request) {
      const { query } = bodyOf(request)
      if (!request.path.endsWith('/categories/query') || !query.filter) return
      if (Object.keys(query.filter).length === 0) query.filter = { name: { $exists: true } }
    },
  },
  {
    name: '`not` keeps earlier conditions',
    reason: 'The official builder forgets them, which widens the query without a word.',
    apply(request, [first]) {
      const { query } = bodyOf(request)
      if (!query?.filter?.$not || !Array.isArray(first) || first[0] !== 'eq') return
      query.filter = { $and: [{ [first[1]]: first[2] }, query.filter] }
    },
  },
  {
    name: 'Two more fields in a V1 cart update',
    reason: 'The official SDK silently drops `merchantDiscounts` and `cartFieldmask`.',
    apply(request, [options]) {
      const { merchantDiscounts, cartFieldmask } = Object(options)
      if (merchantDiscounts) bodyOf(request).merchantDiscounts = merchantDiscounts
      if (cartFieldmask) bodyOf(request).cartFieldmask = cartFieldmask.join()
    },
  },
]

/** Copies of the official SDK's requests, as we would send them. */
export function withDifferences(
  requests: SentRequest[],
  args: unknown[],
  differences = intendedDifferences,
): SentRequest[] {
  const copies = structuredClone(requests)
  for (const request of copies) for (const { apply } of differences) apply(request, args)
  return copies
}
