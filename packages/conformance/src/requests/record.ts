import { vi } from 'vitest'

/** A request in a form that compares by meaning: the order of keys and parameters is gone. */
export interface SentRequest {
  method: string
  host: string
  path: string
  query: Record<string, string[]>
  headers: Record<string, string>
  body: unknown
}

const page = { count: 1, offset: 0, total: 500, cursors: { next: 'next-1', prev: 'previous-1' } }

/** One answer with enough in it for either SDK to finish any call. */
const answer = {
  access_token: 'access-2',
  refresh_token: 'refresh-2',
  expires_in: 14_400,
  state: 'SUCCESS',
  sessionToken: 'session-1',
  identity: { id: 'member-1' },
  member: { id: 'member-1' },
  redirectSession: {
    fullUrl: 'https://hosted.example/page',
    urlDetails: { endpoint: 'https://hosted.example/page' },
  },
  cart: {},
  checkout: {},
  order: {},
  orderWithFulfillments: {},
  orderTransactions: {},
  product: {},
  collection: {},
  category: {},
  variant: {},
  inventoryItem: {},
  brand: {},
  ribbon: {},
  infoSection: {},
  customization: {},
  discountRule: {},
  job: {},
  request: {},
  products: [{ id: 'product-1' }],
  collections: [{ id: 'collection-1' }],
  categories: [{ id: 'category-1' }],
  inventoryItems: [{ id: 'item-1' }],
  brands: [{ id: 'brand-1' }],
  ribbons: [{ id: 'ribbon-1' }],
  infoSections: [{ id: 'section-1' }],
  customizations: [{ id: 'customization-1' }],
  discountRules: [{ id: 'rule-1' }],
  metadata: page,
  pagingMetadata: { ...page, hasNext: true },
  data: {},
}

async function describeRequest(request: Request): Promise<SentRequest> {
  const { host, pathname, searchParams } = new URL(request.url)
  const text = await request.text()
  return {
    method: request.method,
    host,
    path: pathname,
    query: Object.fromEntries(
      [...searchParams.keys()].map((key) => [key, searchParams.getAll(key)]),
    ),
    headers: Object.fromEntries(request.headers),
    body: text ? JSON.parse(text) : undefined,
  }
}

/**
 * Runs `call` with the global `fetch` replaced, and returns what it sent.
 * @param onRequest Sees each request before it is answered.
 */
export async function record(
  call: () => unknown,
  onRequest?: (request: SentRequest) => void,
): Promise<SentRequest[]> {
  const sent: SentRequest[] = []
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (input, init) => {
    const request = await describeRequest(new Request(input, init))
    sent.push(request)
    onRequest?.(request)
    return Response.json(answer)
  })
  try {
    await call()
  } finally {
    spy.mockRestore()
  }
  return sent
}

/** The same call, made with each SDK. */
export interface Comparison {
  /** Such as `products.getProduct`. */
  method: string
  /** What sets it apart from other comparisons of the method. */
  variant: string
  args: unknown[]
  ours(): Promise<SentRequest[]>
  official(): Promise<SentRequest[]>
}
