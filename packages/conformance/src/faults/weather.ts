export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

const wixError = (status) =>
  Response.json({ message: 'Injected', details: {} }, { status, headers: { 'retry-after': '0' } })

const PAGES = {
  html: ['text/html', '<html><body><h1>Something went wrong</h1></body></html>'],
  json: ['application/json', '{"message":"Forbidden"}'],
  text: ['text/plain', 'upstream error'],
  empty: ['text/plain', ''],
}
export const PAGE_KINDS = Object.keys(PAGES)
export const PAGE_STATUSES = [400, 401, 403, 404, 409, 429, 500, 502, 503]

/** What a proxy or firewall answers in Wix's place. */
function gatewayPage({ page, status }) {
  const [type, body] = PAGES[page]
  return new Response(body, { status, headers: { 'content-type': type } })
}

const drop = () => Promise.reject(new TypeError('fetch failed'))

/** What each kind of fault does to one request. `send` lets it take effect. */
export const FAULTS = {
  none: (send) => send(),
  dropped: drop,
  lost: (send) => send().then(drop),
  lostAs504: (send) => send().then(() => gatewayPage({ page: 'html', status: 504 })),
  late(send, { lateMs }) {
    wait(lateMs).then(send)
    return drop()
  },
  // Later requests of other stores overtake this one, or its answer.
  slowRequest: (send, { lateMs }) => wait(lateMs / 2).then(send),
  slowAnswer: (send, { lateMs }) => send().finally(() => wait(lateMs / 2)),
  unauthorized: (send, { url }) => (url.includes('/oauth2') ? send() : wixError(401)),
  limited: () => wixError(429),
  down: () => wixError(503),
  gateway: (_send, spell) => gatewayPage(spell),
}

/** One entry for each request. A 429 or a dropped connection can last for several in a row. */
export function forecast(spells) {
  return spells.flatMap((spell) =>
    Array(/limited|dropped/.test(spell.fault) ? spell.length : 1).fill(spell),
  )
}
