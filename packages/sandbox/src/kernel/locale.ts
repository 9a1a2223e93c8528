import type { Context as HonoContext } from 'hono'

/** The language and currency in which a request wants its answer. */
export interface Locale {
  language: string
  currency: string
  /** Units of `currency` that one unit of the store's own currency buys. */
  rate: number
}

export const PRIMARY_LANGUAGE = 'en'
const LANGUAGES = [PRIMARY_LANGUAGE, 'fr']

/** Makes a value once for each language, and gives the one for a request. */
export function perLanguage<Value>(make: (language: string) => Value): (locale: Locale) => Value {
  const values = new Map(LANGUAGES.map((language) => [language, make(language)]))
  return ({ language }) => values.get(language) as Value
}

/** Fixed, so that tests can name a converted price. */
const UNITS_PER_DOLLAR = new Map([
  ['USD', 1],
  ['EUR', 0.9],
  ['GBP', 0.8],
  ['JPY', 150],
])

/** Guess: a language or currency that the store does not offer gives the store's own. */
export function localeFor(
  storeCurrency: string,
  { language = '', currency = '' }: { language?: string; currency?: string } = {},
): Locale {
  const [from, to] = [storeCurrency, currency].map((code) => UNITS_PER_DOLLAR.get(code))
  return {
    language: LANGUAGES.includes(language) ? language : PRIMARY_LANGUAGE,
    ...(from && to ? { currency, rate: to / from } : { currency: storeCurrency, rate: 1 }),
  }
}

/** `x-wix-linguist` reads `fr|fr-fr|false|<instance id>`. Guess: `x-wix-currency` is a bare code. */
export function readLocale(c: HonoContext, storeCurrency: string): Locale {
  const [language] = c.req.header('x-wix-linguist')?.split('|') ?? []
  return localeFor(storeCurrency, { language, currency: c.req.header('x-wix-currency') })
}
