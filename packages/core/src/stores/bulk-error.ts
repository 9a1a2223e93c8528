import { HandcartError, isHandcartError } from '../errors/error'
import { isRefusal } from '../errors/outage'
import type { BulkError, BulkOutcome, BulkProperty } from './types/bulk'

/** One distinct id, and what has become of each property that was sent for it. */
export interface Target extends Partial<Record<BulkProperty, keyof BulkOutcome>> {
  id: string
  originalIndex: number
}

/** True for the error of a bulk call that stopped early, which says what was changed. */
export function isBulkError(error: unknown): error is BulkError {
  return isHandcartError(error) && 'outcome' in error
}

/** After anything but Wix's own 4xx or a request that never left, a change may have been made. */
export function wasRefused(error: unknown): boolean {
  if (!isHandcartError(error)) return false
  const { kind, status, details } = error
  return /auth|usage/.test(kind) || isRefusal(error) || (status === 429 && !!details)
}

export function stoppedEarly(
  cause: unknown,
  targets: Target[],
  properties: BulkProperty[],
): BulkError {
  const outcome: BulkError['outcome'] = {}
  for (const property of properties) {
    const lists: BulkOutcome = { changed: [], unchanged: [], unknown: [] }
    for (const target of targets) lists[target[property] ?? 'unchanged'].push(target.id)
    outcome[property] = lists
  }
  const facts = { ...(isHandcartError(cause) && cause), cause }
  const message = `Bulk change stopped, see outcome: ${(cause as Error | null)?.message ?? cause}`
  return Object.assign(new HandcartError(facts.kind ?? 'client', message, facts), { outcome })
}
