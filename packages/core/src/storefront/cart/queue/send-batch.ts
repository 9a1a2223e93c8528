import { inBrowser } from '../../../auth/environment'
import { sessionEnded } from '../../../auth/session/shopper-session'
import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import type { Edit } from '../edits/edits'
import { findLine } from '../edits/edits'
import { sendEdits } from '../edits/send-edits'
import { conclude } from '../outcomes/conclude'
import type { SavedEdits } from '../saving/saved-edits'
import type { Engine } from '../state/engine'
import { editOf, type Job } from '../state/machine'
import { type MemoOf, memosOf, stamp } from '../state/memos'
import { cartCalls } from '../wire/calls'
import { type Cart, NO_CART } from '../wire/cart'

/** Browsers reject a `keepalive` request whose body exceeds 64 kB. This stays well below that. */
const MAX_KEEPALIVE_LENGTH = 20_000

/** The part of the cart that the edits are judged against. It is saved, so it has no other lines. */
function baselineFor(cart: Cart, edits: Edit[]): Cart {
  const products = new Set(
    edits.flatMap((edit) => {
      if ('items' in edit) return edit.items.map((item) => item.catalogReference.catalogItemId)
      return 'target' in edit ? findLine(cart, edit.target)?.productId : []
    }),
  )
  const lines = cart.lines.filter(
    (line) => edits[0]?.kind === 'clear' || products.has(line.productId),
  )
  return { id: cart.id, giftCard: cart.giftCard, lines }
}

/**
 * Sends a batch of edits, having saved a `sent` memo for whoever may have to judge it. Rejects if the
 * request fails without a refusal by Wix. The memo then stays, unless Wix cannot have acted.
 */
export async function sendBatch(engine: Engine, saved: SavedEdits, jobs: Job[]): Promise<void> {
  const { client, session, dispatch, machine } = engine
  const { cart = NO_CART, ownerChanges } = machine
  const sameOwner = (): boolean => engine.followSession() === ownerChanges
  const [first] = jobs
  if (first?.edit?.kind === 'coupon' && cart.coupon) {
    Object.assign(first.edit, { replaces: cart.coupon.code, replacesIn: cart.id })
  }
  const edits = jobs.map((job) => editOf(job, machine))
  const keepalive = inBrowser() && JSON.stringify(edits).length < MAX_KEEPALIVE_LENGTH
  const calls = (keepalive ? client.withOptions({ fetchOptions: { keepalive } }) : client).use(
    cartCalls,
  )
  const sentMemos = (): MemoOf<'sent'>[] => memosOf(engine.machine.memos, 'sent')

  function onStep(step: Cart): void {
    // The edit's remaining requests would go to someone else's cart.
    if (!sameOwner()) throw sessionEnded()
    dispatch({ type: 'answered', cart: step, trust: 'doubted' })
  }

  const jobIds = jobs.map(({ id }) => id)
  dispatch(
    { type: 'started', jobs },
    {
      type: 'noted',
      add: [{ ...stamp(), type: 'sent', jobIds, before: baselineFor(cart, edits) }],
    },
  )
  let after: Cart | undefined
  let error: HandcartError | undefined
  try {
    await saved.sync()
    await session?.sync()
    if (!sameOwner()) throw sessionEnded()
    after = await sendEdits(calls, cart, edits, onStep)
    // Only this can tell that another tab has moved the guest's cart without these edits.
    await session?.sync().catch(() => {})
  } catch (failure) {
    error = failure as HandcartError
  }

  const ownerStayed = sameOwner()
  if (!engine.machine.jobs.includes(first as Job)) {
    // After a logout, a request that was sent again may have gone to the next visitor's cart.
    const doubt = session?.getSnapshot().id ? [{ type: 'doubted' } as const] : []
    // A second login has dropped them before anyone could look for them in the member's cart.
    const lost = error || engine.machine.ownerChanges > ownerChanges + 1
    return engine.settle(
      jobs.map((job) => [job, lost && sessionEnded()]),
      ...doubt,
    )
  }
  if (after && ownerStayed) return conclude(engine, after, { answered: true })

  // Without a session, it was the request for a first token that failed.
  const tokenFailed = session && !session.getSnapshot().id
  const turnedAway =
    error &&
    (tokenFailed ||
      (error.status === 429 && error.details) ||
      /auth|usage/.test(error.kind) ||
      !(ownerStayed || isInconclusive(error)))
  const drop = sentMemos()
  const add = turnedAway ? [] : drop.map((memo) => ({ ...memo, ...stamp(), error }))
  dispatch({ type: 'requeued', jobs }, { type: 'noted', drop, add })
  if (!ownerStayed) return
  if (turnedAway || isInconclusive(error)) throw error
  // A read explains a refusal: the line may be gone, or someone else may have made the same change.
  const read = await calls.read().catch(() => undefined)
  if (sameOwner()) await conclude(engine, read)
  else dispatch({ type: 'noted', drop: sentMemos() })
}
