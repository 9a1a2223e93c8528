// Works out from the outcomes of a shopper's calls alone what their cart may hold in the end.
import { isExcused, overlap } from './excuses'
import { COUPONS } from './steps'
import { STOCK } from './world'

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

/** A server's request with the guest's cookie can land after the guest's cart has moved. */
const isOvertaken = (step, { named }) =>
  !step.store.isWindow && named('logIn').some((login) => overlap(login, step))

/**
 * The values that are possible after `steps`, or nothing when two stores raced for the value.
 * `apply` gives what a step that arrives makes of a value.
 */
function possibleValues(steps, story, empty, apply) {
  const raced = (a, b) => !sameStore(a, b) && overlap(a, b) && `${a.name}${b.name}` !== 'addadd'
  if (steps.some((a) => steps.some((b) => raced(a, b)))) return undefined
  const emptiedAt = story.emptied?.at ?? 0
  let values = [empty]
  for (const step of steps.filter(({ endedAt }) => endedAt > emptiedAt)) {
    const sure = !step.named && (!step.error || (step.name === 'add' && step.error.details?.stock))
    const overtaken = isOvertaken(step, story)
    // What such a request adds is collected later, but not what it changes or removes.
    const mayBeLost = step.startedAt < emptiedAt || (overtaken && step.name !== 'add')
    const next = values.map((value) => apply(value, step))
    if (sure && !mayBeLost) values = next
    else if (sure || mayHaveArrived(step) || (overtaken && foundNoCart(step))) {
      values = [...new Set([...values, ...next])]
    }
  }
  return values
}

/** What happened to one shopper. */
function storyOf(world, shopper) {
  const isOwn = ({ store }) => store?.shopper === shopper.name
  return {
    world,
    shopper,
    requests: world.log.filter(isOwn),
    faults: world.struck.filter(isOwn),
    named: (...names) => world.ended.filter((step) => isOwn(step) && names.includes(step.name)),
    emptied: world.log.findLast(
      ({ elsewhere, before, after }) => elsewhere === shopper.name && after.length < before.length,
    ),
  }
}

function expectedQuantities(story, product, pick) {
  const { named } = story
  if (pick === 1 && named('restock', 'payElsewhere').length) return undefined
  const steps = named('add', 'set', 'remove', 'clear').filter(
    (step) => step.name === 'clear' || step.product === product,
  )
  const values = possibleValues(steps, story, 0, (held, { name, amount, error }) => {
    const added = error?.details?.stock?.arrived ?? amount
    return Math.min({ add: held + added, set: amount + 2 }[name] ?? 0, STOCK[pick])
  })
  const collected = steps.filter(
    (step) =>
      step.name === 'add' && (isOvertaken(step, story) || step.error?.code === 'SESSION_ENDED'),
  )
  if (!values || !collected.length || steps.length === 1) return values
  // A collected line gets the larger of its two quantities, since a page sends such an add again.
  if (story.emptied || steps.some(({ name }) => name !== 'add')) return undefined
  const confirmed = steps.filter((step) => !step.error && !step.named)
  const least = Math.min(Math.max(0, ...confirmed.map(({ amount }) => amount)), ...values)
  return Array.from({ length: Math.max(...values) - least + 1 }, (_, more) => least + more)
}

function expectedCoupons(story) {
  const coupons = possibleValues(story.named('coupon', 'clear'), story, undefined, (_, step) =>
    step.name === 'coupon' ? COUPONS[step.pick] : undefined,
  )
  // A replacement that an outage stops halfway leaves no coupon. So does one that a server makes in
  // the guest's cart as that moves.
  const stoppedHalfway = (step) =>
    ((step.error || step.named) && mayHaveArrived(step)) || isOvertaken(step, story)
  if (story.named('coupon').some(stoppedHalfway)) coupons?.push(undefined)
  return coupons
}

export function expectedCart(world, shopper) {
  const story = storyOf(world, shopper)
  const unlessExcused = (part, values) => (isExcused(story, part) ? undefined : values)
  const notes = possibleValues(story.named('note', 'clear'), story, undefined, (_, step) =>
    step.name === 'note' ? `${shopper.name} ${step.pick}` : undefined,
  )
  return {
    quantities: shopper.products.map((product, pick) =>
      unlessExcused(product, expectedQuantities(story, product, pick)),
    ),
    notes: unlessExcused('note', notes),
    coupons: unlessExcused('couponCode', expectedCoupons(story)),
  }
}
