import type { HandcartError } from '../../../errors/error'
import type { Edit } from '../edits/edits'
import { type MemoOf, stamp } from '../state/memos'
import type { Cart } from '../wire/cart'

/** Wix's reasons for refusing a coupon or a delivery method that some lines could remove. */
const NEEDS_LINES = /MISSING_LINE_ITEMS|_NOT_REACHED|NOT_APPLICABLE_TO_SELECTED/

/** True when Wix may take the refused edit after the first add. */
export function awaitsLines(error?: HandcartError, cart?: Cart): boolean {
  const reasons = `${error?.code} ${error?.details?.applicationError?.data?.reason}`
  return cart?.lines.length === 0 && NEEDS_LINES.test(reasons)
}

/** The parked edits that remain once `applied` have been applied and `waiting` parked. */
export function park(
  parked: MemoOf<'parked'>[],
  applied: Edit[],
  waiting: Edit[],
): MemoOf<'parked'>[] {
  const kinds = [...applied, ...waiting].map(({ kind }) => kind)
  return [
    ...parked.filter(({ edit }) => !kinds.includes('clear') && !kinds.includes(edit.kind)),
    ...waiting.map((edit) => ({ ...stamp(), type: 'parked', edit }) as const),
  ]
}
