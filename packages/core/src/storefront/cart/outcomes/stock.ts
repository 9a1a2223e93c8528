import { type Edit, findLine } from '../edits/edits'
import type { CartLine, CartStockProblem } from '../types'
import type { Cart } from '../wire/cart'
import { buyable, stockKey } from '../wire/to-lines'
import type { Judgement } from './types'

/** Says how much of a line's item there is. The numbers cover all the lines that share its stock. */
export function stockProblem(
  { lines }: Cart,
  line: CartLine,
  requested: number,
  facts: Partial<CartStockProblem> = {},
): CartStockProblem {
  const { available = line.availableQuantity, arrived = 0, inCart } = facts
  const others = lines
    .filter((other) => other.key !== line.key && stockKey(other) === stockKey(line))
    .reduce((sum, other) => sum + buyable(other), 0)
  return {
    key: line.key,
    name: line.name,
    requested: requested + others,
    // A number that would cover this line cannot be what the other lines leave. It is the stock.
    available: available !== undefined && available < requested ? available + others : available,
    arrived: Math.max(arrived, 0),
    inCart: inCart && inCart + others,
    preorder: !!line.preorder,
    removed: line.availability === 'removed' || undefined,
  }
}

function problemOf({ error }: Judgement): CartStockProblem | undefined {
  return error?.details?.stock as CartStockProblem | undefined
}

/** The key of the line that an edit failed on for lack of stock. */
export function shortKey(judgement: Judgement): string | undefined {
  return problemOf(judgement)?.key
}

/** True when the stock covered some of an edit's units, which are in the cart. */
export function arrivedInPart(judgement: Judgement): boolean {
  return !!problemOf(judgement)?.arrived
}

/** Wix can store a quantity above the stock, which would block checkout. These edits lower it. */
export function loweringsOf(judgements: Judgement[], before: Cart, after: Cart): Edit[] {
  const keys = new Set(judgements.map(shortKey))
  return after.lines.flatMap(
    ({ key, name, quantity, availableQuantity: most = Infinity }): Edit[] => {
      // A line that was there before it sold out stays, for the shopper to see.
      if (!keys.has(key) || quantity <= most || (!most && findLine(before, key))) return []
      return [
        { kind: most ? 'quantity' : 'remove', target: key, quantity: most, name, cartId: after.id },
      ]
    },
  )
}
