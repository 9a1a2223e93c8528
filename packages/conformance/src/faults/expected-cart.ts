// Works out from the outcomes of a shopper's calls alone what their cart may hold in the end.
import { COUPONS } from './steps'
import { STOCK } from './world'

const overlap = (a, b) => a.startedAt < b.endedAt && b.startedAt < a.endedAt

/** A window that was reloaded goes on with its edits. */
const sameStore = (a, b) =>
  a.store === b.store || (a.store.isWindow && a.store.name === b.store.name)

/** An add that rejects says so when it may have arrived. Other edits may have, unless refused. */
function mayHaveArrived({ name, error, reloaded }) {
  if (reloaded) return true
  return name === 'add'
    ? /OUTCOME_UNKNOWN|SESSION_ENDED/.test(error.code)
    : !error.details?.applicationError
}

/** If a login moves the cart that this server's add has made, the server's reads show no change. */
function foundNoCart({ world, store }) {
  const { owner, after = [] } = world.log.find((entry) => entry.store === store) ?? {}
  return !after.some(({ ownerId }) => ownerId === owner)
}

/**
 * The values that are possible after `steps`, or nothing when two stores raced for the value.
 * `apply` gives what a step that arrives makes of a value.
 */
function possibleValues(steps, disturbances, empty, apply) {
  const raced = (a, b) => !sameStore(a, b) && overlap(a, b) && `${a.name}${b.name}` !== 'addadd'
  if (steps.some((a) => steps.some((b) => raced(a, b)))) return undefined
  const { emptiedAt, logins } = disturbances
  let values = [empty]
  for (const step of steps.filter(({ endedAt }) => endedAt > emptiedAt)) {
    const sure = !step.named && (!step.error || (step.name === 'add' && step.error.details?.stock))
    // A server's request with the guest's cookie can land after the guest's cart has moved.
    const overtaken = !step.store.isWindow && logins.some((login) => overlap(login, step))
    const next = values.map((value) => apply(value, step))
    if (sure && step.startedAt > emptiedAt && !overtaken) values = next
    else if (sure || mayHaveArrived(step) || (overtaken && foundNoCart(step)))
      values = [...new Set([...values, ...next])]
  }
  return values
}

export function expectedCart({ log, struck, ended }, shopper) {
  const own = ended.filter((step) => step.shopper === shopper)
  const named = (...names) => own.filter(({ name }) => names.includes(name))
  const emptied = log.findLast(
    ({ elsewhere, before, after }) => elsewhere === shopper.name && after.length < before.length,
  )
  const disturbances = { emptiedAt: emptied?.at ?? 0, logins: named('logIn') }
  // A guest's cart that ends elsewhere in the middle of its move can still come along.
  const endedMidway =
    disturbances.logins.some(({ startedAt }) => startedAt < emptied?.at) &&
    emptied.before.some(
      ({ id, ownerId }) =>
        ownerId !== shopper.memberId && !emptied.after.some((cart) => cart.id === id),
    )
  if (endedMidway) return { quantities: [] }

  const faults = struck.filter(({ store }) => store.shopper === shopper.name)
  const landedLate = log.filter(
    ({ store, late, before, after }) =>
      store?.shopper === shopper.name && late && JSON.stringify(before) !== JSON.stringify(after),
  )
  // No store looks for a late request after a login or after hours, and one that refills a cart that
  // has ended elsewhere changes nothing that the store can see.
  const [firstLogin] = named('logIn')
    .filter(({ error }) => !error)
    .sort((a, b) => a.endedAt - b.endedAt)
  const asMember = landedLate.every(({ owner }) => owner === shopper.memberId)
  // The shoppers share one clock.
  const hoursPassed = ended.filter(({ name, pick }) => name === 'expire' && !pick)
  const unwatched = [...named('logIn', 'payElsewhere', 'clearElsewhere'), ...hoursPassed].filter(
    (step) => !(asMember && step === firstLogin),
  )
  const lateSince = Math.min(
    ...faults.filter(({ fault }) => fault === 'late').map(({ at }) => at),
    ...landedLate.map(({ at }) => at),
  )
  if (landedLate.length && unwatched.some(({ endedAt }) => endedAt > lateSince))
    return { quantities: [] }
  // Taking one back is an edit too, which a long outage can end with a notice.
  const gaveUp = [...shopper.notices.keys()].some(({ code }) =>
    /EDIT_NOT_SAVED|OUTCOME_UNKNOWN/.test(code),
  )
  if (landedLate.length && gaveUp) return { quantities: [] }
  // A server that finishes the guest's move beside the page can double it, and then fail to undo that.
  const movers = log.filter(
    ({ store, owner, url }) =>
      store?.shopper === shopper.name &&
      owner &&
      owner !== shopper.memberId &&
      url.endsWith('/refresh') &&
      store.client.auth.getSnapshot().loggedIn,
  )
  if (faults.length && movers.some(({ store }) => !store.isWindow)) return { quantities: [] }

  function quantities(product, pick) {
    const steps = named('add', 'set', 'remove', 'clear').filter(
      (step) => step.name === 'clear' || step.product === product,
    )
    // A read cannot tell whose add it shows, when an answer was lost and a server edits the line.
    const shared = steps.length > 1 && steps.some(({ store }) => !store.isWindow)
    // A failed token refresh in the middle of an add looks the same to the store as a lost answer.
    const hidesAnAdd = ({ body = '', store, at }) =>
      body.includes(product) ||
      (body.includes('refresh_token') &&
        steps.some((step) => step.store === store && step.startedAt < at && at < step.endedAt))
    if (shared && struck.some(hidesAnAdd)) return undefined
    if (pick === 1 && named('restock', 'payElsewhere').length) return undefined
    return possibleValues(steps, disturbances, 0, (held, { name, amount, error }) => {
      const added = error?.details?.stock?.arrived ?? amount
      return Math.min({ add: held + added, set: amount + 2 }[name] ?? 0, STOCK[pick])
    })
  }

  const notes = possibleValues(named('note', 'clear'), disturbances, undefined, (_, step) =>
    step.name === 'note' ? `${shopper.name} ${step.pick}` : undefined,
  )
  const coupons = possibleValues(named('coupon', 'clear'), disturbances, undefined, (_, step) =>
    step.name === 'coupon' ? COUPONS[step.pick] : undefined,
  )
  // A replacement that an outage stops halfway leaves no coupon. So does one that a server makes in
  // the guest's cart as that moves.
  const stoppedHalfway = (step) =>
    ((step.error || step.named) && mayHaveArrived(step)) ||
    (!step.store.isWindow && disturbances.logins.some((login) => overlap(login, step)))
  if (named('coupon').some(stoppedHalfway)) coupons?.push(undefined)
  return { quantities: shopper.products.map(quantities), notes, coupons }
}
