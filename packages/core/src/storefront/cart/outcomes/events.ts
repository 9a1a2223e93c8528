import { findLine } from '../edits/edits'
import type { CartEvent, CartLine } from '../types'
import type { Attempt } from './types'

/** The add and remove events for one request. Products that it did not edit are ignored. */
export function lineEvents({ edits, judgements, before, after }: Attempt): CartEvent[] {
  const effective = edits.filter(({ repair }, index) => {
    const error = judgements[index]?.error
    return !repair && (!error || error.details?.stock)
  })
  const products = new Set(
    effective.flatMap((edit) => {
      if ('items' in edit) return edit.items.map((item) => item.catalogReference.catalogItemId)
      if ('target' in edit) return findLine(before, edit.target)?.productId
      return edit.kind === 'clear' ? before.lines.map((line) => line.productId) : []
    }),
  )
  const byKey = (lines: CartLine[]): Map<string, CartLine> =>
    new Map(lines.filter((line) => products.has(line.productId)).map((line) => [line.key, line]))
  // The lines of a cart that was paid for elsewhere were not removed by this edit.
  const old = byKey(after.id === before.id || edits[0]?.kind === 'clear' ? before.lines : [])
  const next = byKey(after.lines)
  return [...new Map([...old, ...next])].flatMap(([key, line]) => {
    const change = (next.get(key)?.quantity ?? 0) - (old.get(key)?.quantity ?? 0)
    return change ? { type: change > 0 ? 'add' : 'remove', line, quantity: Math.abs(change) } : []
  })
}
