import { violation } from '../../kernel/body'

/** Converts between decimals and whole minor units (cents, yen, fils), in which all sums are made. */
export interface Currency {
  code: string
  /** From a catalog price, rounded to the currency's decimals. */
  fromNumber(amount: number): bigint
  /** From a caller's decimal string. Refuses what the currency cannot hold. */
  parse(amount: string, field: string): bigint
  decimal(minor: bigint): string
  format(minor: bigint): string
}

export function createCurrency(code: string): Currency {
  const formatter = new Intl.NumberFormat('en-US', { style: 'currency', currency: code })
  const digits = formatter.resolvedOptions().maximumFractionDigits ?? 2
  // Unlike `toFixed`, this rounds the decimal that was written (1.005), not its binary neighbour.
  const rounder = new Intl.NumberFormat('en-US', {
    useGrouping: false,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  })

  function decimal(minor: bigint): string {
    const text = minor.toString().padStart(digits + 1, '0')
    return digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`
  }

  return {
    code,
    decimal,
    fromNumber: (amount) => BigInt(rounder.format(amount).replace('.', '')),
    parse(amount, field) {
      const [, whole, fraction = ''] = /^(\d{1,12})(?:\.(\d{1,12}))?$/.exec(amount) ?? []
      if (whole === undefined || /[1-9]/.test(fraction.slice(digits))) {
        const wanted = `must be an amount of 0 or more with at most ${digits} decimals`
        throw violation(field, wanted, 'DECIMAL_VALUE')
      }
      return BigInt(whole + fraction.slice(0, digits).padEnd(digits, '0'))
    },
    // The string form keeps amounts exact beyond 2^53.
    format: (minor) => formatter.format(decimal(minor) as `${number}`),
  }
}

export function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n)
}

export function least(a: bigint, b: bigint): bigint {
  return a < b ? a : b
}

/** `amount × numerator ÷ denominator`, with halves rounded up. */
export function fractionOf(amount: bigint, numerator: bigint, denominator: bigint): bigint {
  return (2n * amount * numerator + denominator) / (2n * denominator)
}

/** Splits an amount in proportion to weights, so that the parts add up to it exactly. */
export function apportion(amount: bigint, weights: bigint[]): bigint[] {
  let amountLeft = amount
  let weightLeft = sum(weights)
  return weights.map((weight) => {
    const part = weight === 0n ? 0n : fractionOf(amountLeft, weight, weightLeft)
    amountLeft -= part
    weightLeft -= weight
    return part
  })
}
