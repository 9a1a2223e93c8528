// Wix's cart has no idempotency key and no conditional write, and a read does not show who made a
// change. These are the situations in which no client can know what a part of the cart should hold.
// A part is a product's id, `note` or `couponCode`.

export const overlap = (a, b) => a.startedAt < b.endedAt && b.startedAt < a.endedAt

function valueIn(cart, part) {
  return cart[part] || cart.lines.find(({ productId }) => productId === part)?.quantity
}

function changes({ before, after }, part) {
  const values = (carts) => String(carts.flatMap((cart) => valueIn(cart, part) ?? []))
  return values(before) !== values(after)
}

/** A cart that ends elsewhere after a move has read it still comes along. */
function endedWhileMoving({ shopper, requests, named, emptied }) {
  const isGuest = (owner) => owner !== shopper.memberId
  const [login] = named('logIn')
  const logins = named('logIn').filter(
    ({ startedAt, endedAt }) => startedAt < emptied?.at && emptied.at < endedAt,
  )
  const stillThere = ({ id }) => emptied.after.some((cart) => cart.id === id)
  return (
    emptied?.before.some((cart) => (isGuest(cart.ownerId) || logins.length) && !stillThere(cart)) &&
    requests.some(
      ({ owner, url, at }) =>
        isGuest(owner) && url.endsWith('/refresh') && login?.startedAt < at && at < emptied.at,
    )
  )
}

/** A server's edit has reached the guest's cart after the move's last read, and gone with that cart. */
function deletedUnread({ shopper, requests }, part) {
  const asGuest = requests.filter(
    ({ owner, url }) => owner !== shopper.memberId && url.includes('/carts/'),
  )
  return asGuest.some(({ store, method, url, at }) => {
    if (method !== 'DELETE' || !url.endsWith('/current')) return false
    const read = asGuest.findLast((each) => each.store === store && each.at < at)
    return asGuest.some(
      (edit) => !edit.store.isWindow && read?.at < edit.at && edit.at < at && changes(edit, part),
    )
  })
}

/** The handler has moved the cart to the account, and the browser has not got the login's cookie. */
function loginLost({ shopper, requests }) {
  return requests.some(
    ({ store, owner }) =>
      store.action === 'callback' && !store.wasHeard && owner === shopper.memberId,
  )
}

/** A request has landed late, and no store was in a position to take it back. */
function landedUnwatched({ world, shopper, requests, faults, named }, part) {
  const late = requests.filter((request) => request.late && changes(request, part))
  // An add whose answer is lost looks like an earlier try that has landed late.
  const failedAdds = faults.filter(({ url, body }) => url.includes('/add-') && body.includes(part))
  const looksLate = failedAdds.slice(1).some(({ fault }) => fault.startsWith('lost'))
  // Taking one back is an edit too, which a long outage can end with a notice.
  const codes = [...shopper.notices.keys()].map(({ code }) => code)
  if ((late.length || looksLate) && /EDIT_NOT_SAVED|OUTCOME_UNKNOWN/.test(codes)) return true
  if (!late.length) return false

  // After a login the guest's surplus looks like the member's own, and after hours like another
  // device's. A request that refills a cart which has ended elsewhere changes nothing that shows.
  const asGuest = late.some(({ owner }) => owner !== shopper.memberId)
  const logins = named('logIn').filter(({ error }) => !error)
  const hours = world.ended.filter(({ name, pick }) => name === 'expire' && !pick)
  const blinding = [
    ...logins.sort((a, b) => a.endedAt - b.endedAt).slice(asGuest ? 0 : 1),
    ...named('payElsewhere', 'clearElsewhere'),
    ...hours,
  ]
  const since = Math.min(
    ...[...late, ...faults.filter(({ fault }) => fault === 'late')].map(({ at }) => at),
  )
  return blinding.some(({ endedAt }) => endedAt > since)
}

/** Two that finish a move at once both add a line, and the request that undoes that has failed. */
function movedTwice({ shopper, requests, faults }, part) {
  const readAsGuest = ({ store, at }) =>
    requests.some(
      (read) =>
        read.store === store &&
        read.at < at &&
        read.owner !== shopper.memberId &&
        read.url.endsWith('/refresh'),
    )
  const adds = requests.filter(
    (add) =>
      add.owner === shopper.memberId &&
      add.url.endsWith('/add-line-items') &&
      add.body.includes(part) &&
      readAsGuest(add),
  )
  const movers = new Set(adds.map(({ store }) => store))
  return (
    movers.size > 1 &&
    [...movers].some(({ isWindow }) => !isWindow) &&
    faults.some(({ store, at }) => movers.has(store) && at > adds[0].at)
  )
}

/** A request has failed, and a read cannot tell whether it shows that one or a server's. */
function confusedWithServer({ requests, faults, named }, part) {
  const setting = { note: 'note', couponCode: 'coupon' }[part]
  if (setting) {
    const setsIt = ({ url, method }) =>
      part === 'note' ? method === 'PATCH' : url.endsWith('coupon')
    const hasFailed = faults.some(setsIt) || requests.some((each) => each.late && setsIt(each))
    return hasFailed && named(setting, 'clear').some(({ store }) => !store.isWindow)
  }
  const steps = named('add', 'set', 'remove', 'clear').filter(
    (step) => step.name === 'clear' || step.product === part,
  )
  // A failed token refresh in the middle of an add looks the same to the store as a lost answer.
  // Nor can a page know which request has interrupted the handler's move.
  const hidesAnAdd = ({ store, url, body = '', at }) =>
    body.includes(part) ||
    (/callback|redirect/.test(store.action) && url.includes('/carts/')) ||
    ((body.includes('refresh_token') || url.endsWith('action=token')) &&
      steps.some((step) => step.startedAt < at && at < step.endedAt))
  return steps.length > 1 && steps.some(({ store }) => !store.isWindow) && faults.some(hidesAnAdd)
}

/** A page cannot know that the handler is moving its cart for another tab until that has its response. */
function editedWhileMoving({ shopper, requests, named }, part) {
  const isMoving = (at) =>
    named('logIn').some(({ inOtherTab, startedAt, endedAt }) => {
      const isMove = (read) =>
        read.store.action === 'redirect' && read.url.endsWith('/refresh') && startedAt < read.at
      return inOtherTab && requests.find(isMove)?.at < at && at < endedAt
    })
  return requests.some(
    (edit) =>
      edit.store.isWindow &&
      edit.owner !== shopper.memberId &&
      changes(edit, part) &&
      isMoving(edit.at),
  )
}

const EXCUSES = [
  endedWhileMoving,
  editedWhileMoving,
  deletedUnread,
  loginLost,
  landedUnwatched,
  movedTwice,
  confusedWithServer,
]

export const isExcused = (story, part) => EXCUSES.some((excuse) => excuse(story, part))
