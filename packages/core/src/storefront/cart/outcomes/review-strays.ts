import type { Edit } from '../edits/edits'
import type { Memo } from '../state/memos'
import type { Cart } from '../wire/cart'
import { type Verdicts, wasRefused, withRepairs } from './judge-sent'
import { shortKey } from './stock'
import {
  findArrived,
  followEdits,
  keepWatching,
  mayLandAfter,
  toStrays,
  toUnjudged,
} from './strays'

/** The strays to watch from here on, and all the repairs that are due. */
export function reviewStrays(
  verdicts: Verdicts,
  applied: Edit[],
  retried: Edit[],
  after: Cart | undefined,
  askedAt: number,
): [Memo[], Edit[]] {
  const { sent, answered, before, judgements, showsStrays } = verdicts
  let { repairs } = verdicts
  let strays = followEdits(verdicts.strays, before, applied)
  const mayYetLand = sent && !wasRefused(sent) && (sent.overtaken || mayLandAfter(askedAt, sent))
  if (!after) {
    const unseen = mayYetLand && !sent.overtaken ? toUnjudged(verdicts.edits, before, sent.at) : []
    return [[...strays, ...unseen], repairs]
  }
  if (showsStrays) {
    // A line that the stock has cut short has a quantity that says nothing about strays.
    const cutShort = judgements.map(shortKey)
    strays = strays.flatMap((stray) =>
      'key' in stray && cutShort.includes(stray.key)
        ? keepWatching([stray], withRepairs(after, repairs), askedAt)
        : stray,
    )
    const [left, more] = findArrived(strays, withRepairs(after, repairs))
    repairs = [...repairs, ...more]
    strays = keepWatching(left, withRepairs(after, repairs), askedAt)
  }
  if (!mayYetLand) return [strays, repairs]
  const shown = withRepairs(after, repairs)
  if (sent.overtaken) {
    // A server can be collecting the same lines from the guest's cart.
    const adds = retried.filter(({ kind }) => kind === 'add')
    return [[...strays, ...toStrays(adds, shown, Date.now())], repairs]
  }
  // A cart can have the value that an edit sets without that edit's request having arrived.
  const unproven = answered ? [] : applied.filter(({ kind }) => !/add|remove|clear/.test(kind))
  const settled = followEdits(toStrays(unproven, shown, sent.at), shown, unproven)
  return [[...strays, ...settled, ...toStrays(retried, shown, sent.at)], repairs]
}
