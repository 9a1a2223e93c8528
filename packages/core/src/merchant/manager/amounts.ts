// The manager compares amounts as numbers, which is how Catalog V1 gives them, and computes as text.
import { percentOff, roundAmount } from '../../money/decimal'

export function lessPercent(amount: number, percent: number, digits: number): number {
  return Number(percentOff(amount.toFixed(6), percent.toFixed(6), digits))
}

export function round(amount: number, digits: number): number {
  return Number(roundAmount(amount.toFixed(6), digits))
}

/** With the currency's decimals, or more where the amount has more. */
export function toText(amount: number, digits: number): string {
  const text = amount.toFixed(digits)
  return Number(text) === amount ? text : String(amount)
}

/** True if rounding alone could explain the difference. */
export function isNear(amount: number, other: number, digits: number): boolean {
  return Math.abs(amount - other) < 1.5 * 10 ** -digits
}
