import { flag, type Rule } from '../kernel/arguments'

/** How the sandbox's carts and checkout behave. */
export interface CommerceSwitches {
  /** `true` makes catalog prices include their tax. Default `false`. */
  pricesIncludeTax?: boolean
  /**
   * The countries that the store delivers to, as two-letter codes. For any other, the totals have no
   * delivery and report the violation `MISSING_DELIVERY_METHOD`. Default: all.
   */
  deliveryCountries?: string[]
  /**
   * Live stores refuse an add beyond the stock in two ways. With `'error'`, Cart V2
   * answers `INSUFFICIENT_INVENTORY` and Cart V1 adds no sold-out line. With `'line'`, both answer
   * 200 with a line that is short, and a sold-out V1 line has quantity 0 and no status. Default `'error'`.
   */
  refusedAdds?: 'error' | 'line'
  /** `false` leaves pictures out of every Cart V2 answer, and not only an add's. Default `true`. */
  cartPictures?: boolean
}

export const commerceDefaults = {
  pricesIncludeTax: false,
  refusedAdds: 'error',
  cartPictures: true,
} as const satisfies CommerceSwitches

export const commerceRules: Record<keyof CommerceSwitches, Rule> = {
  pricesIncludeTax: flag,
  deliveryCountries: [
    'a list of two-letter country codes, such as US',
    (value) => Array.isArray(value) && value.every((code) => /^[A-Z]{2}$/.test(code)),
  ],
  refusedAdds: ["'error' or 'line'", (value) => value === 'error' || value === 'line'],
  cartPictures: flag,
}
