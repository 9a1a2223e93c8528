import { HandcartError, isHandcartError } from '../errors/error'
import { isInconclusive } from '../errors/outage'

/** Keeps a refund or payment whose answer was lost from passing for one that failed. */
export async function explainLostAnswer<Result>(
  what: 'refund' | 'payment',
  orderId: string,
  sending: Promise<Result>,
): Promise<Result> {
  try {
    return await sending
  } catch (cause) {
    if (!isHandcartError(cause) || !isInconclusive(cause)) throw cause
    // Wix's own rate limit turns a request away before it takes effect.
    if (cause.status === 429 && cause.details) throw cause
    const message =
      `The ${what} may have gone through, so it was not sent again. Before you repeat it, look for ` +
      `it among the ${what}s of orderTransactions.listTransactionsForSingleOrder('${orderId}').`
    const { kind, status, requestId } = cause
    const facts = { code: 'OUTCOME_UNKNOWN', status, requestId, details: { orderId }, cause }
    throw new HandcartError(kind, message, facts)
  }
}
