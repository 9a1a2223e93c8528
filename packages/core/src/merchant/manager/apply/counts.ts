// Orders change a count at any moment, so a read cannot simply be compared with what was written.
// A count is sent again only when it surely did not arrive: otherwise sold units would come back.
import { isRefusal } from '../../../errors/outage'
import { conflict, ownError, type Place } from '../failures'
import { isInStock, type Stock } from '../state'

/** A variant's stock as a read shows it. The revision differs after every change. */
interface Reading {
  stock: Stock
  stockRevision?: string
}

export interface SentCount {
  /** The product's id and the variant's. */
  ids: [string, string]
  before: Reading
  to: Stock
}

export interface CountLedger {
  /** The variants that the run brings into stock or out of it, the latest written last. */
  flipped: Map<string, SentCount['ids']>
  /** @param outcomeOf - Whether Wix took the count at this index, if the answer says. */
  send<Answer>(
    counts: (SentCount | undefined)[],
    request: () => Promise<Answer>,
    outcomeOf?: (answer: Answer) => (index: number) => boolean | undefined,
  ): Promise<Answer>
  /**
   * The stock that a planned change calls for, which is `now.stock` if nothing is left to write.
   * @param followsOrders - Units sold since the plan come off the count. Otherwise they are a conflict.
   */
  resolve(
    ids: SentCount['ids'],
    change: { from: Stock; to: Stock },
    now: Reading,
    followsOrders: boolean,
    place?: Place,
  ): Stock
}

const isCount = (stock: Stock): stock is number => typeof stock === 'number'

/** What has become of a count that got no answer, given that the stock has changed since. */
function hasArrived({ before, to }: SentCount, now: Reading): boolean | undefined {
  const [from, held] = [before.stock, now.stock]
  if (!isCount(to) || !isCount(held) || held > to) return false
  // Orders only lower a count, and they turn no counting on.
  if (!isCount(from) || held > from || to < from) return true
  return Number(now.stockRevision) - Number(before.stockRevision) === 1 ? false : undefined
}

export function createLedger(): CountLedger {
  const sent = new Map<string, (SentCount & { isAccepted?: boolean }) | undefined>()
  const flipped: CountLedger['flipped'] = new Map()
  return {
    flipped,
    async send(counts, request, outcomeOf = () => () => true) {
      const earlier = counts.map((count) => count && sent.get(count.ids.join()))
      function record(outcomeAt: (index: number) => boolean | undefined): void {
        for (const [index, count] of counts.entries()) {
          const isAccepted = outcomeAt(index)
          if (!count) continue
          if (isAccepted !== false && isInStock(count.to) !== isInStock(count.before.stock)) {
            flipped.delete(count.ids.join())
            flipped.set(count.ids.join(), count.ids)
          }
          sent.set(
            count.ids.join(),
            isAccepted === false ? earlier[index] : { ...count, isAccepted },
          )
        }
      }
      try {
        const answer = await request()
        record(outcomeOf(answer))
        return answer
      } catch (error) {
        record(() => (isRefusal(error) ? false : undefined))
        throw error
      }
    },
    resolve(ids, { from, to }, now, followsOrders, place) {
      const held = now.stock
      if (isInStock(from) !== isInStock(to)) flipped.set(ids.join(), ids)
      const own = sent.get(ids.join())
      if (own) {
        if (held === own.before.stock && now.stockRevision === own.before.stockRevision)
          return own.to
        const arrived = own.isAccepted || held === own.to || hasArrived(own, now)
        if (arrived) return held
        if (arrived === undefined) {
          throw ownError(
            'OUTCOME_UNKNOWN',
            `Setting the count from ${own.before.stock} to ${own.to} got no answer, and orders have brought it to ${held}. Count it again`,
            place,
          )
        }
      }
      if (held === from || held === to) return to
      if (!followsOrders || !isCount(from) || !isCount(held) || held > from)
        throw conflict('The stock', from, held, place)
      if (!isCount(to)) return to
      return held < to && to < from ? held : Math.max(to - (from - held), 0)
    },
  }
}
