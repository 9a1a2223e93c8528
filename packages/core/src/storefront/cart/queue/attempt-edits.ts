import { inBrowser } from '../../../auth/environment'
import { sessionEnded } from '../../../auth/session/shopper-session'
import type { HandcartError } from '../../../errors/error'
import { isInconclusive } from '../../../errors/outage'
import { type Edit, findLine } from '../edits/edits'
import { sendEdits } from '../edits/send-edits'
import { judgeEdits } from '../outcomes/judge'
import type { Attempt, Judgement } from '../outcomes/types'
import type { Engine } from '../state/engine'
import type { Action, Job } from '../state/machine'
import type { CartStockProblem } from '../types'
import { type CartCalls, cartCalls } from '../wire/calls'
import { type Cart, NO_CART } from '../wire/cart'

/** Browsers reject a `keepalive` request whose body exceeds 64 kB. This stays well below that. */
const MAX_KEEPALIVE_LENGTH = 20_000

/** True when Wix cannot have acted on the request. */
function wasTurnedAway(failure: HandcartError): boolean {
  return failure?.status === 429 || /auth|usage/.test(failure?.kind)
}

/** Wix can store a quantity above the stock, which would block checkout. This lowers it. */
async function lowerToStock(
  api: CartCalls,
  before: Cart,
  after: Cart,
  judgements: Judgement[],
): Promise<Cart> {
  let cart = after
  for (const { error } of judgements) {
    const { key = '', available = Infinity } = (error?.details?.stock ?? {}) as CartStockProblem
    const line = key && findLine(cart, key)
    if (!line) continue
    if (available && line.quantity > available) {
      cart = await api.setQuantities([[line.id, available]], cart)
    } else if (!available && !findLine(before, key)) cart = await api.remove([line.id], cart)
  }
  return cart
}

/**
 * Sends a batch of edits, reads the cart if the request fails, and settles or requeues each edit as
 * `judgeEdits` decides. If the resulting cart is known, `onAnswered` runs before the callbacks of
 * the edits' promises. If Wix cannot have acted on the request, this requeues the jobs and rejects.
 */
export async function attemptEdits(
  engine: Engine,
  jobs: Job[],
  onAnswered: (attempt: Attempt) => void,
): Promise<void> {
  const { client, session, dispatch } = engine
  const { cart: before = NO_CART, ownerChanges } = engine.machine
  const sameOwner = (): boolean => engine.followSession() === ownerChanges
  // After a login the guest's lines are in the member's cart, so drop the guest's `cartId`.
  const edits = jobs.map(({ edit, ownerChanges: then }) =>
    edit?.cartId && then !== ownerChanges ? { ...edit, cartId: undefined } : edit,
  ) as Edit[]
  const keepalive = inBrowser() && JSON.stringify(edits).length < MAX_KEEPALIVE_LENGTH
  const api = (keepalive ? client.withOptions({ fetchOptions: { keepalive } }) : client).use(
    cartCalls,
  )
  const onStep = (cart: Cart): void => {
    // The edit's remaining requests would go to someone else's cart.
    if (!sameOwner()) throw sessionEnded()
    dispatch({ type: 'answered', cart, trust: 'doubted' })
  }

  let after: Cart | undefined
  let failure: HandcartError | undefined
  let mayRetry = false

  /** Reads the cart to see if the write took effect. It waits first, as the write may be slow. */
  async function readAfter(problem: HandcartError): Promise<void> {
    mayRetry = isInconclusive(failure) && (await engine.backOff(jobs, problem))
    try {
      const cart = sameOwner() ? await api.read() : undefined
      // After a login or logout this is a different cart, which says nothing about the write.
      if (sameOwner()) after = cart
    } catch (error) {
      if (mayRetry) await readAfter(error as HandcartError)
    }
  }

  dispatch({ type: 'started', jobs })
  try {
    after = await sendEdits(api, before, edits, onStep)
  } catch (error) {
    failure = error as HandcartError
    // Without a session, it was the request for a first token that failed.
    const tokenFailed = session && !session.getSnapshot().id && sameOwner()
    // After a login, any edit except an add is safe to repeat on the member's cart.
    const overtaken = !sameOwner() && edits[0]?.kind !== 'add'
    if (wasTurnedAway(failure) || tokenFailed || overtaken) {
      dispatch({ type: 'requeued', jobs })
      throw failure
    }
    await readAfter(failure)
  }

  const judgements = judgeEdits(edits, { before, after, failure })
  let trust: 'current' | 'doubted' = 'current'
  if (after && sameOwner()) {
    after = await lowerToStock(api, before, after, judgements).catch(() => {
      trust = 'doubted'
      return after
    })
  }

  const split = !!failure && !isInconclusive(failure)
  const ownerStayed = sameOwner()
  const waiting = new Set(mayRetry || split || !ownerStayed ? engine.machine.jobs : [])
  const retried = jobs.filter((job, at) => judgements[at]?.verdict === 'retry' && waiting.has(job))
  const actions: Action[] = [{ type: 'requeued', jobs: retried, split: split && !!retried.length }]
  if (ownerStayed && after) actions.push({ type: 'answered', cart: after, trust })
  // Even after a logout, as a request that was sent again may have gone to the next visitor's cart.
  else if (ownerStayed || session?.getSnapshot().id) actions.push({ type: 'doubted' })

  const ended = jobs.flatMap((job, index): [Job, unknown][] =>
    retried.includes(job) ? [] : [[job, judgements[index]?.error]],
  )
  if (ended.length) engine.settle(ended, ...actions)
  else dispatch(...actions)
  if (after && ownerStayed) {
    onAnswered({ edits, judgements, before, after: engine.machine.cart as Cart })
  }
}
