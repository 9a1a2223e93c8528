import { confirmedQuantity, type Line } from '../cart/model'
import type { RuleTotals } from './totals-model'

export function ruleTotals(lines: Line[]): RuleTotals[] {
  const rules = new Map<string, RuleTotals>()
  for (const line of lines) {
    for (const { id, name, amount: perUnit } of line.item.discountRules ?? []) {
      const rule = rules.get(id) ?? { id, name, total: 0n, lines: [] }
      const amount = perUnit * BigInt(confirmedQuantity(line))
      rule.total += amount
      rule.lines.push({ lineId: line.id, amount })
      rules.set(id, rule)
    }
  }
  return [...rules.values()]
}
