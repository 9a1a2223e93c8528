import { expect, it } from 'vitest'
import { currencyDigits } from './currency'
import { percentOff, roundAmount } from './decimal'

it.each([
  ['1.15', '10', 'USD', '1.04'],
  ['8.45', '30', 'USD', '5.92'],
  ['999', '15', 'JPY', '849'],
  ['1.005', '12.5', 'KWD', '0.879'],
  ['1.235', '10', 'KWD', '1.112'],
  ['999999999.99', '33.33', 'USD', '666699999.99'],
  ['5', '100', 'USD', '0.00'],
  ['10', '-2.5', 'USD', '10.25'],
])('takes from %s %s%% in %s', (amount, percent, currency, expected) => {
  expect(percentOff(amount, percent, currencyDigits(currency))).toBe(expected)
})

it('rounds a half away from zero', () => {
  const rounded = ['1.005', '-1.005', '1.0049', '-0.001', '2'].map((each) => roundAmount(each, 2))
  expect(rounded).toEqual(['1.01', '-1.01', '1.00', '0.00', '2.00'])
})
