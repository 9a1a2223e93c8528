import { postToken, type WebhookTarget } from '../gateway/outbound'

export interface DeliveryAttempt {
  /** Epoch milliseconds on the sandbox's clock. */
  at: number
  /** The receiver's answer. Only 200 counts as delivered. */
  status?: number
  /** Why there was no answer. */
  error?: string
}

export interface Delivery {
  type: string
  entityId: string
  /** Legacy events have none. */
  eventId?: string
  /** `failed` once the retries have run out, or the receiver has unsubscribed. */
  state: 'pending' | 'delivered' | 'failed'
  attempts: DeliveryAttempt[]
  /** When a pending delivery is due, on the sandbox's clock. */
  nextAttemptAt?: number
  /** The request body, from the first attempt on. */
  token?: string
}

const MINUTE = 60_000
const HOUR = 60 * MINUTE

/** Wix's wait before each retry, counted from the failure before it: 47 h 11 min in all. */
export const RETRY_WAITS_MS: readonly number[] = [
  MINUTE,
  10 * MINUTE,
  ...[1, 2, 2, 2, 4, 4, 4, 8, 8, 12].map((hours) => hours * HOUR),
]

/** Posts one token, and never rejects. */
export async function post(
  target: WebhookTarget,
  token: string,
  timeoutMs: number,
): Promise<Omit<DeliveryAttempt, 'at'>> {
  const signal = AbortSignal.timeout(timeoutMs)
  try {
    const response = await postToken(target, token, signal)
    response.body?.cancel().catch(() => {})
    return { status: response.status }
  } catch (error) {
    return { error: signal.aborted ? `No answer within ${timeoutMs} ms` : String(error) }
  }
}
