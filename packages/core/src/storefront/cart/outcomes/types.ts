import type { HandcartError } from '../../../errors/error'
import type { Edit } from '../edits/edits'
import type { Cart } from '../wire/cart'

/** All that is known about one request. */
export interface Evidence {
  before: Cart
  /** The cart in the response, or from a read after the failure. Missing if that read failed. */
  after?: Cart
  failure?: HandcartError
}

/**
 * The outcome of one edit. `retry` means that it is safe to send again. `error` is what the edit's
 * promise rejects with if it is not sent again.
 */
export interface Judgement {
  verdict: 'applied' | 'refused' | 'retry' | 'unknown'
  error?: HandcartError
}

/** One request for a batch of edits, after which the cart is known. */
export interface Attempt {
  edits: Edit[]
  judgements: Judgement[]
  before: Cart
  after: Cart
}
