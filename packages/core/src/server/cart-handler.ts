import { parseUrl } from '../http/url'
import { createCartStore } from '../storefront/cart/create-cart-store'
import { describeError, describeFacts } from '../storefront/describe-error/describe-error'
import type {
  ErrorDescription,
  ErrorMessages,
  ErrorReasonFacts,
} from '../storefront/describe-error/types'
import { refuseUnknown } from '../values/arguments'
import { ERROR_PARAMETER, errorFactsOf, redirectWithError } from './cart-error'
import { type FormOutcome, intentOf, runForm } from './cart-form'
import { isBadRequest, readForm, refuseCrossSite } from './handler-request'
import { PRIVATE, redirect, withParameter } from './handler-responses'
import {
  HANDLER_OPTIONS,
  type HandlerOptions,
  type HandlerRequest,
  type RouteMethod,
  routeMethod,
  setUpHandler,
} from './handler-setup'
import { ownPage } from './handler-url'
import { repeatedForms } from './repeated-forms'

export interface CartHandlerOptions extends HandlerOptions {
  /** Where a form leads unless it has `returnTo`, and where checkout returns. Defaults to `/cart`. */
  cartPath?: string
  /** Where shoppers go after paying. It receives `?orderId=`. Defaults to Wix's own page. */
  thankYouPath?: string
  /** Sentences of your own for `readError`, as `describeError` takes them. */
  messages?: ErrorMessages
}

export interface CartHandler {
  /** The target of your forms. */
  POST: RouteMethod
  /** Why the form that led to this page failed, or `undefined`. */
  readError(request: Request): ErrorDescription | undefined
}

function problemOf(error: unknown): ErrorReasonFacts {
  const { text, ...facts } = describeError(error)
  // The shopper gets only a general sentence, so log what may be a wrong setting.
  if (facts.reason === 'unknown') console.error('Handcart: a cart form failed.', error)
  // It is the server that cannot reach Wix, so the shopper's connection is not to blame.
  return facts.reason === 'offline' ? { reason: 'storeDown' } : facts
}

/**
 * One route that edits the shopper's cart from plain HTML forms, and then redirects. It refuses
 * cross-site posts.
 *
 * @example
 * ```ts
 * export const { POST } = createCartHandler({ clientId })
 * // <form method="post" action="/api/cart">
 * //   <input type="hidden" name="slug" value="stoneware-mug">
 * //   <button name="intent" value="add">Add to cart</button>
 * // </form>
 * ```
 */
export function createCartHandler(options: CartHandlerOptions): CartHandler {
  refuseUnknown(options, { ...HANDLER_OPTIONS, cartPath: true, thankYouPath: true, messages: true })
  const { cartPath = '/cart', thankYouPath, messages, ...shared } = { ...options }
  const open = setUpHandler(shared)
  const repeats = repeatedForms()

  async function submit(form: URLSearchParams, visit: HandlerRequest): Promise<FormOutcome> {
    const { shopper, routeUrl } = visit
    const urlOf = (path: string): string => new URL(ownPage(visit, path), routeUrl).href
    const cartUrl = urlOf(cartPath)
    const checkout = {
      returnUrl: cartUrl,
      cartUrl,
      thankYouUrl: thankYouPath && urlOf(thankYouPath),
    }
    const work = (): Promise<FormOutcome> =>
      runForm(form, { shopper, cart: createCartStore(shopper), checkout })

    await shopper.auth.getSession()
    const shopperId = (): string | undefined => shopper.auth.getSnapshot().id
    // Every other form leaves the same cart when it is sent twice.
    if (intentOf(form) === 'add') return repeats.once(shopperId, form, work)
    repeats.forget(shopperId())
    return work()
  }

  async function respond(request: Request, visit: HandlerRequest): Promise<Response> {
    refuseCrossSite(request, visit.routeUrl)
    const form = await readForm(request)
    const outcome = await submit(form, visit).catch((error: unknown): FormOutcome => {
      if (isBadRequest(error)) throw error
      return { problem: problemOf(error) }
    })
    const next = ownPage(visit, form.get('returnTo') || cartPath)
    if (!outcome?.problem) return redirect(outcome?.url ?? withParameter(next, ERROR_PARAMETER))

    // Back to the form. A strict referrer policy leaves only the origin, which is no help.
    const from = parseUrl(request.headers.get('referer') ?? '')
    const known = from?.origin === new URL(visit.routeUrl).origin && from.pathname !== '/'
    return redirectWithError(
      known ? ownPage(visit, from.href) : next,
      outcome.problem,
      visit.cookie,
    )
  }

  function refuse(error: unknown): Response {
    if (!isBadRequest(error)) throw error
    const headers = { ...PRIVATE, 'x-content-type-options': 'nosniff' }
    return new Response(error.message, { status: error.status, headers })
  }

  return {
    POST: routeMethod(async (request) => {
      const visit = open(request)
      return visit.commit(await respond(request, visit).catch(refuse))
    }),
    readError(request) {
      const facts = errorFactsOf(request)
      return facts && describeFacts(facts, messages)
    },
  }
}
