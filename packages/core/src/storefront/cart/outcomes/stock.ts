import type { CartLine, CartStockProblem } from '../types'
import type { Cart } from '../wire/cart'
import { buyable, stockKey } from '../wire/to-lines'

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
