import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isBelow, sumAmounts } from '../money/decimal'
import { toMoney } from './catalog/shapes'
import { formatMoney } from './format-money'

const seeded = { seed: 7, numRuns: 300 }
const minorUnits = fc.bigInt(0n, 10n ** 24n)
const decimal = (units, scale) => {
  const digits = String(units).padStart(scale + 1, '0')
  return scale ? `${digits.slice(0, -scale)}.${digits.slice(-scale)}` : digits
}

describe('formatMoney', () => {
  it.each([
    ['1234.5', 'USD', 'en-US', '$1,234.50'],
    ['1234.5', 'EUR', 'de-DE', '1.234,50 €'],
    ['1500', 'JPY', 'en-US', '¥1,500'],
    ['1.2', 'KWD', 'en-US', 'KWD 1.200'],
    ['1234567', 'INR', 'en-IN', '₹12,34,567.00'],
    ['-5', 'USD', 'en-US', '-$5.00'],
    // Neither of these has an exact binary form.
    ['1.005', 'USD', 'en-US', '$1.01'],
    ['9007199254740993.01', 'USD', 'en-US', '$9,007,199,254,740,993.01'],
  ])('writes %s %s for %s', (amount, currency, locale, text) => {
    expect(formatMoney({ amount, currency }, locale).replace(/\s/g, ' ')).toBe(text)
  })

  it("takes Intl's options", () => {
    const options = { locale: 'en-US', trailingZeroDisplay: 'stripIfInteger' }
    expect(formatMoney({ amount: '18', currency: 'USD' }, options)).toBe('$18')
  })

  it.each([
    [{ amount: '1,5', currency: 'USD' }, 'en', /"1,5" is not a decimal/],
    [{ amount: '', currency: 'USD' }, 'en', /not a decimal/],
    [undefined, 'en', /amount, currency/],
    [{ amount: '1', currency: 'dollars' }, 'en', /currency code/i],
    [{ amount: '1', currency: 'USD' }, { language: 'fr' }, /Unknown option "language"/],
    [{ amount: '1' }, 'en', /currency code/i],
    [{ amount: '1', currency: 'USD' }, 'en_US', /locale|language tag/i],
  ])('refuses %j for %s', (money, locale, message) => {
    expect(() => formatMoney(money, locale)).toThrow(
      expect.objectContaining({ kind: 'usage', message: expect.stringMatching(message) }),
    )
  })

  it('keeps every digit in currencies of 0, 2 and 3 decimals', () => {
    const currencies = fc.constantFrom(['JPY', 0], ['USD', 2], ['EUR', 2], ['KWD', 3])
    const locales = fc.constantFrom('en-US', 'de-DE', 'fr-CH', 'ja-JP', 'he-IL', 'en-IN')
    fc.assert(
      fc.property(minorUnits, currencies, locales, (units, [currency, scale], locale) => {
        const text = formatMoney({ amount: decimal(units, scale), currency }, locale)
        expect(BigInt(text.replace(/\D/g, ''))).toBe(units)
      }),
      seeded,
    )
  })
})

describe('amounts', () => {
  it('add and compare as whole numbers do, whatever their scale', () => {
    fc.assert(
      fc.property(minorUnits, minorUnits, fc.nat(100_000), (cents, mills, count) => {
        const [a, b] = [decimal(cents, 2), decimal(mills, 3)]
        const sum = sumAmounts([
          [a, count],
          [b, 1],
        ])
        expect(sum).toBe(decimal(cents * 10n * BigInt(count) + mills, 3))
        expect(isBelow(a, b)).toBe(cents * 10n < mills)
        expect(isBelow(a, `${a}0`)).toBe(false)
      }),
      seeded,
    )
  })

  it('read the same from a number and from its decimal text', () => {
    fc.assert(
      fc.property(fc.bigInt(0n, 99_999_999_999n), fc.constantFrom(2, 3), (units, scale) => {
        const text = decimal(units, scale)
        expect(toMoney(Number(text), 'USD')).toEqual(toMoney(text, 'USD'))
        expect(Number(toMoney(text, 'USD').amount)).toBe(Number(text))
      }),
      seeded,
    )
    expect(toMoney(0.1 + 0.2, 'USD').amount).toBe('0.3')
    expect(toMoney('100', 'JPY').amount).toBe('100')
  })
})
